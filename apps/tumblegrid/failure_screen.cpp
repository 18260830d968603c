#include "apps/tumblegrid/failure_screen.hpp"

#include "apps/ui/widgets/formatting.hpp"
#include "apps/ui/widgets/page.hpp"
#include "apps/ui/widgets/screen.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <nlohmann/json.hpp>

namespace tumblegrid {
namespace {

class FailureScreen : public Screen {
public:
    FailureScreen(Shell& shell, const std::filesystem::path& file, std::string_view message)
        : Screen(shell), m_title(tr("Cannot open {}", printable(file.filename().string()))) {
        const std::string named = file.string() + ": ";
        m_cause = message.starts_with(named) ? capitalised(printable(message.substr(named.size())))
                                             : printable(message);
    }

    void handle(const ui::Event& event) override {
        if (ui::meansBack(event))
            shell().quit();
    }

    void draw(Ui& ui) override {
        const Widget answers = evenRow({button(tr("Close"), [this] { shell().quit(); }),
                                        button(tr("Main menu"), [this] { shell().pop(); })},
                                       16);
        ui.show(dialogBox(column({text(m_title, style::heading.centred()),
                                  text(m_cause, style::control.centred().wrapped(10)), answers},
                                 24)
                              .width(620)));
    }

    std::string summary() const override {
        return nlohmann::ordered_json{{"mode", "menu"}, {"page", "failure"}, {"message", m_cause}}.dump();
    }

private:
    std::string m_title;
    std::string m_cause;
};

} // namespace

ScreenFactory failureScreen(const std::filesystem::path& file, const std::string& message) {
    return [=](Shell& shell) { return std::make_unique<FailureScreen>(shell, file, message); };
}

} // namespace tumblegrid
