#pragma once

#include "apps/ui/widgets/shell.hpp"
#include "apps/ui/widgets/widget.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace tumblegrid::inline ui {

/// One line of text that is being typed, in any script.
class TextField {
public:
    /// The text starts selected, so that typing replaces it.
    explicit TextField(std::string text = {}, long maxLetters = 80);

    const std::string& text() const { return m_text; }
    void setText(std::string text) { *this = TextField(std::move(text), m_maxLetters); }

    /// Returns true if the field used the event: typing, pasting, or a key that edits.
    bool handle(const ui::Event& event, Shell& shell);
    /// Moves the caret by one character, to the left (-1) or the right (1).
    void moveCaret(int by);

    /// The field as a control. Enter calls `enter`, and `placeholder` shows while it is empty.
    Widget widget(Callback enter, std::string placeholder = {}, bool hasCaret = true);
    /// The field as a picture that never takes the focus, for a screen that gives it all the typing.
    Widget view(std::string placeholder, bool hasCaret) const;

private:
    void draw(Canvas& canvas, const Rect& rect, bool focused, std::string_view placeholder) const;
    void insert(std::string_view text);
    void erase(int towards);

    std::string m_text;
    long m_maxLetters;
    std::size_t m_caret; ///< In bytes.
    bool m_selected = true;
};

} // namespace tumblegrid::inline ui
