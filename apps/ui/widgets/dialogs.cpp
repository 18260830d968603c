#include "apps/ui/widgets/dialogs.hpp"

#include "libpuzzle/base/lines.hpp"

#include <memory>
#include <utility>

namespace tumblegrid::inline ui {
namespace {

class PromptDialog : public Dialog {
public:
    PromptDialog(Shell& shell, Prompt asked, std::function<void(const std::string&)> accept)
        : Dialog(shell), m_asked(std::move(asked)), m_field(m_asked.text, m_asked.maxLetters),
          m_accept(std::move(accept)) {
        if (m_asked.continues)
            m_field.moveCaret(1);
    }

    bool blocksInvitations() const override { return true; }

    void handle(const ui::Event& event) override {
        if (ui::meansBack(event))
            shell().pop();
        else if (m_field.handle(event, shell()))
            controls().focus(0);
    }

    void draw(Ui& ui) override {
        const Callback accept = closing([this] { m_accept(std::string(trimmed(m_field.text()))); });
        const Widget answers =
            evenRow({button(tr("Cancel"), closing()), button(tr("OK"), accept, {.primary = true})}, 16);
        ui.show(dialogBox(
            column({text(m_asked.question, style::heading.wrapped(2)),
                    m_field.widget(accept).padded({0, 8}, {}),
                    m_asked.extraRow ? m_asked.extraRow(m_field) : Widget(), answers.padded({0, 12}, {})},
                   12)
                .width(504)));
    }

private:
    Prompt m_asked;
    TextField m_field;
    std::function<void(const std::string&)> m_accept;
};

} // namespace

Callback Dialog::closing(Callback action) const {
    return [&stack = shell(), action = std::move(action)] {
        stack.pop();
        if (action)
            action();
    };
}

Widget questionBox(const Question& question, Callback onNo, Callback onYes) {
    const Widget answers =
        evenRow({button(question.no, std::move(onNo)), button(question.yes, std::move(onYes))}, 16);
    return column({text(question.title, style::heading.centred().wrapped(2)),
                   text(question.detail, style::body.in(&Theme::dim).centred().wrapped(3)),
                   answers.padded({0, 18}, {})},
                  15)
        .width(464);
}

void confirm(Shell& shell, Question question, Callback onYes) {
    const auto content = [question = std::move(question), onYes = std::move(onYes)](const Dialog& dialog) {
        return questionBox(question, dialog.closing(), dialog.closing(onYes));
    };
    shell.push(std::make_unique<BoxDialog>(shell, content));
}

void prompt(Shell& shell, Prompt asked, std::function<void(const std::string&)> accept) {
    shell.push(std::make_unique<PromptDialog>(shell, std::move(asked), std::move(accept)));
}

} // namespace tumblegrid::inline ui
