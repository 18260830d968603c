#pragma once

#include "apps/ui/widgets/shell.hpp"
#include "apps/ui/widgets/widget.hpp"

#include <cstddef>
#include <functional>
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

    /// Only a focused field has a caret. `placeholder` shows while it is empty.
    void draw(Canvas& canvas, const Theme& theme, const Rect& rect, bool focused,
              std::string_view placeholder = {}) const;

private:
    void insert(std::string_view text);
    void erase(int towards);

    std::string m_text;
    long m_maxLetters;
    std::size_t m_caret; ///< In bytes.
    bool m_selected = true;
};

/// A dialogue that asks for a line of text. While it is open, the screen gives it every event and draws it
/// last.
class TextPrompt {
public:
    using Accept = std::function<void(const std::string& text)>;

    TextPrompt(Shell& shell, ControlSet& controls) : m_shell(shell), m_controlSet(controls) {}

    /// `accept` gets the text without the spaces around it, once the dialogue has closed.
    void open(std::string question, std::string text, Accept accept, long maxLetters = 80);
    bool isOpen() const { return static_cast<bool>(m_accept); }

    const std::string& text() const { return m_field.text(); }
    void setText(std::string text) { m_field = TextField(std::move(text), m_maxLetters); }

    /// Handles the event and returns true, or returns false if the dialogue is not open.
    bool handle(const ui::Event& event);
    /// `drawExtraRow`, if given, draws one more row under the text, in the rectangle that it is passed.
    void draw(Canvas& canvas, const std::function<void(const Rect&)>& drawExtraRow = {});

private:
    void close(bool accepted);

    Shell& m_shell;
    ControlSet& m_controlSet;
    std::string m_question;
    TextField m_field;
    long m_maxLetters = 0;
    Accept m_accept;
    int m_focusBefore = 0;
};

} // namespace tumblegrid::inline ui
