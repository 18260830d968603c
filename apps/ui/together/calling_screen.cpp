#include "apps/ui/together/calling_screen.hpp"

#include "apps/ui/widgets/page_parts.hpp"

#include <utility>

namespace tumblegrid::inline ui {
namespace {

class CallingScreen : public Screen {
public:
    CallingScreen(Shell& shell, const net::Invitation& invitation, const std::string& name, Admitted admitted)
        : Screen(shell), m_address(invitation.address.text()),
          m_link(std::make_unique<net::Link>(invitation, name)), m_admitted(std::move(admitted)) {}

    void handle(const ui::Event& event) override {
        if (ui::meansBack(event))
            shell().pop();
    }

    void update(double /*seconds*/) override {
        const std::string failure = m_link->failure();
        if (m_link->pastime())
            shell().replace(m_admitted(std::move(m_link)));
        else if (!failure.empty())
            throw std::runtime_error(failure);
    }

    void draw(Canvas& canvas) override {
        const Rect panel = Rect::around(canvas.area().centre(), {480, 180});
        const double middle = panel.centre().x;
        drawPanel(canvas, theme(), panel);
        canvas.text("Calling the host…", {middle, panel.min.y + 44},
                    {.size = 26, .colour = theme().text, .bold = true, .align = Align::Centre});
        canvas.text(m_address, {middle, panel.min.y + 82},
                    {.size = 16, .colour = theme().dim, .align = Align::Centre});
        widgets().button(canvas, Rect::around({middle, panel.max.y - 46}, {150, 42}), "Cancel",
                         [this] { shell().pop(); });
    }

    double secondsUntilChange() const override { return 0.05; }
    std::string summary() const override { return menuSummary("calling"); }
    bool loading() const override { return true; }

private:
    std::string m_address;
    std::unique_ptr<net::Link> m_link;
    Admitted m_admitted;
};

} // namespace

std::unique_ptr<Screen> openCalling(Shell& shell, const std::string& invitation, const std::string& name,
                                    Admitted admitted) {
    return std::make_unique<CallingScreen>(shell, net::Invitation::parse(invitation), name,
                                           std::move(admitted));
}

} // namespace tumblegrid::inline ui
