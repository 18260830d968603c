#pragma once

#include "apps/ui/widgets/page.hpp"
#include "apps/ui/widgets/screen.hpp"
#include "apps/ui/widgets/text_field.hpp"

#include <functional>
#include <string>
#include <utility>

namespace tumblegrid::inline ui {

/// A screen that lies over another. It gets all the events, while the screen beneath is still updated and
/// drawn, and still gives the summary.
class Dialog : public Screen {
public:
    using Screen::Screen;

    bool isDialog() const final { return true; }
    std::string summary() const final { return {}; }

    /// Returns a callback that closes the dialog, and then calls `action`, if there is one.
    Callback closing(Callback action = {}) const;
};

/// A dialog in a box, whose `content` is called for each frame.
class BoxDialog : public Dialog {
public:
    using Content = std::function<Widget(const Dialog&)>;

    BoxDialog(Shell& shell, Content content) : Dialog(shell), m_content(std::move(content)) {}

    void draw(Ui& ui) override { ui.show(dialogBox(m_content(*this))); }

private:
    Content m_content;
};

struct Question {
    std::string title;
    std::string detail;
    std::string yes;
    std::string no = tr("Keep");
};

/// The content of confirm()'s dialog, for a dialog that asks with keys of its own.
Widget questionBox(const Question& question, Callback onNo, Callback onYes);

/// Asks before something is lost. The focus starts on the answer that keeps it.
void confirm(Shell& shell, Question question, Callback onYes);

struct Prompt {
    static constexpr long pathLetters = 4096; ///< The limit for a file's path.

    std::string question;
    std::string text;
    long maxLetters = 80;
    std::function<Widget(TextField&)> extraRow; ///< If it is given, it goes under the text.
    bool continues = false;                     ///< Typing goes on after `text`, and does not replace it.
};

/// Asks for a line of text. `accept` gets it without the spaces around it, once the dialog has closed.
void prompt(Shell& shell, Prompt asked, std::function<void(const std::string&)> accept);

} // namespace tumblegrid::inline ui
