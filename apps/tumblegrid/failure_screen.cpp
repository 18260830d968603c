#include "apps/tumblegrid/failure_screen.hpp"

#include "apps/ui/widgets/page_parts.hpp"
#include "apps/ui/widgets/screen.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <nlohmann/json.hpp>

namespace tumblegrid {
namespace {

class FailureScreen : public Screen {
public:
    FailureScreen(Shell& shell, const std::filesystem::path& file, std::string_view message)
        : Screen(shell), m_title("Cannot open " + printable(file.filename().string())) {
        const std::string named = file.string() + ": ";
        m_cause = message.starts_with(named) ? capitalised(printable(message.substr(named.size())))
                                             : printable(message);
    }

    void handle(const ui::Event& event) override {
        if (ui::meansBack(event))
            shell().quit();
    }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas;
        constexpr double width = 620;
        constexpr double margin = 28;
        const TextStyle style{
            .size = 18, .colour = theme().text, .align = Align::Centre, .width = width, .lines = 10};
        const Vec2 size{width + 2 * margin, canvas.measure(m_cause, style).y + 180};
        const Rect box = drawDialogue(canvas, theme(), size).grown(-margin);
        canvas.text(
            m_title, {box.centre().x, box.min.y + 14},
            {.size = 24, .colour = theme().text, .bold = true, .align = Align::Centre, .width = width});
        canvas.text(m_cause, {box.centre().x, box.min.y + 62}, style);
        const Rect left = Rect::at({box.min.x, box.max.y - 46}, {width / 2 - 8, 46});
        controls().button(canvas, left, "Close", [this] { shell().quit(); });
        controls().button(canvas, left.moved({left.width() + 16, 0}), "Main menu", [this] { shell().pop(); });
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
