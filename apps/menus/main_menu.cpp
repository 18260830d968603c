#include "menus/main_menu.hpp"

#include "ui/furniture.hpp"
#include "ui/screen.hpp"

namespace tumblegrid {
namespace {

class MainMenu : public Screen {
public:
    using Screen::Screen;

    void handle(const ui::Event& /*event*/) override {}
    std::string summary() const override { return R"({"mode":"menu"})"; }

    void draw(Canvas& canvas) override {
        Rect row = Rect::at({80, 140}, {400, 56});
        canvas.text("Tumblegrid", {80, 80}, {.size = 56, .colour = theme().text, .bold = true});
        for (const Mode& mode : shell().modes())
            if (mode.setUp != nullptr) {
                widgets().button(canvas, row, capitalised(mode.name),
                                 [&] { shell().push(mode.setUp(shell(), mode)); });
                row = row.moved({0, 66});
            }
        widgets().button(canvas, row, "Quit", [this] { shell().quit(); });
    }
};

} // namespace

std::unique_ptr<Screen> openMainMenu(Shell& shell) {
    return std::make_unique<MainMenu>(shell);
}

} // namespace tumblegrid
