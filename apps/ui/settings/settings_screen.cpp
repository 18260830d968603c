#include "apps/ui/settings/settings_screen.hpp"

#include "apps/ui/render/tiles.hpp"
#include "apps/ui/settings/key_editor.hpp"
#include "apps/ui/settings/setting_widgets.hpp"
#include "apps/ui/settings/settings_rows.hpp"
#include "apps/ui/settings/try_out.hpp"
#include "apps/ui/widgets/dialogs.hpp"
#include "apps/ui/widgets/lists.hpp"

namespace tumblegrid::inline ui {
namespace {

/// Gives every event to a try-out, until the player stops. It draws nothing, since the try-out is on the
/// page.
class TryOutInput : public Dialog {
public:
    TryOutInput(Shell& shell, TryOut& tryOut) : Dialog(shell), m_tryOut(tryOut) { tryOut.begin(); }

    /// A gamepad's B does not stop it, because it turns a piece there.
    void handle(const ui::Event& event) override {
        if (ui::pressed(event) == Key("escape") || ui::pressed(event) == Key("enter") ||
            ui::pressed(event) == Key("pad-start") || std::holds_alternative<ui::PointerDown>(event) ||
            std::holds_alternative<ui::FocusLost>(event))
            shell().pop();
        else
            m_tryOut.handle(event);
    }
    void update(double seconds) override { m_tryOut.update(seconds); }
    void draw(Ui& /*ui*/) override {}
    double secondsUntilChange() const override { return 0; }
    bool blocksInvitations() const override { return true; }

private:
    TryOut& m_tryOut;
};

/// One tile of each colour.
Widget palette() {
    constexpr double side = 36;
    const auto draw = [](Ui& ui, const Rect& rect) {
        const double cell = ui.canvas.snapped(double{side});
        TilePainter tiles(ui.canvas, {ui.canvas.snapped(Vec2{rect.min.x, rect.max.y}), cell});
        for (Colour colour = 0; colour < pieceColours; ++colour)
            tiles.draw(Cell{colour, 0}, colour);
    };
    return painted(draw, {side * pieceColours, side});
}

class SettingsScreen : public Screen {
public:
    explicit SettingsScreen(Shell& shell) : Screen(shell) {
        for (const Mode& mode : shell.modes())
            if (mode.tryOut != nullptr)
                m_tryOut = mode.tryOut(shell);
    }

    void handle(const ui::Event& event) override {
        if (ui::meansBack(event) && controls().focus() >= std::ssize(m_tabs))
            controls().focus(m_tab);
        else
            Screen::handle(event);
    }

    void draw(Ui& ui) override {
        m_tab = controls().followTabs(static_cast<int>(m_tabs.size()), m_tab);
        m_help.clear();
        const TextStyle helpStyle = style::body.in(&Theme::dim).wrapped(2);
        const Widget notice =
            text(m_tabs[m_tab].editsKeys ? m_keys.notice() : "", style::body.in(&Theme::second));
        const Widget foot = layers({textArea([this] { return m_help; }, helpStyle), notice.bottom()});
        const Widget middle = column(
            {layers({scrolling(rows()), when(m_tab == 0, palette().centredX().bottom().padded(12))}).grow(),
             foot.padded({4, 0}, {0, 7})},
            16);
        const bool offersTry = m_tryOut && m_tryOut->tab() == m_tabs[m_tab].title;
        ui.show(page(
            {.title = tr("Settings"),
             .subtitle = tr("Every change is kept at once"),
             .hints = {hint::choose, hint::change, hint::open, {{"0", "9"}, "Type a number"}, hint::back},
             .width = 1080},
            row({tabs().width(150).padded({}, {4, 0}), middle.grow(),
                 offersTry ? tryOut().width(220) : Widget()},
                24)));
    }

    std::string summary() const override { return menuSummary("settings"); }
    void uncovered() override { m_trying = false; }

private:
    Widget tabs() {
        Widgets buttons;
        for (int index = 0; index < std::ssize(m_tabs); ++index) {
            const auto open = [this, index] {
                m_tab = index;
                controls().rewind();
                controls().focus(static_cast<int>(m_tabs.size()));
            };
            buttons.push_back(button(tr(m_tabs[index].title), open, {.selected = index == m_tab}));
        }
        return column(buttons);
    }

    Widget rows() {
        Widgets lines;
        if (m_tabs[m_tab].editsKeys)
            lines.push_back(m_keys.widget().whenHighlighted([this] { m_help = m_keys.help(); }));
        else
            for (const Setting* setting : m_tabs[m_tab].rows)
                lines.push_back(settingRow(shell(), *setting).whenHighlighted([this, setting] {
                    m_help = meaningOf(shell(), *setting);
                }));
        lines.push_back(
            button(tr("Restore the defaults"), [this] { restoreDefaults(); }).minWidth(220).left());
        return column(lines);
    }

    Widget tryOut() {
        const Callback begin = [this] {
            m_trying = true;
            shell().push(std::make_unique<TryOutInput>(shell(), *m_tryOut));
        };
        const KeyCaps& caps = shell().keyCaps();
        const std::string label = m_trying
                                      ? tr("{} to stop", caps.padInUse ? caps.label("pad-start") : tr("Esc"))
                                      : tr("Try them here");
        const Widget field =
            hotspot({.press = begin, .focusable = false}).over([this](Ui& ui, const Rect& rect) {
                m_tryOut->draw(ui.canvas, rect);
            });
        return column({field.grow(), button(label, begin, {.selected = m_trying})}, 12);
    }

    void restoreDefaults() {
        for (const Setting* setting : m_tabs[m_tab].rows)
            shell().settings().change(*setting, "");
    }

    const std::vector<SettingsTab> m_tabs = settingsTabs(shell().settings().table());
    int m_tab = 0;
    std::string m_help; ///< The explanation of the highlighted row.
    KeyEditor m_keys{shell()};
    std::unique_ptr<TryOut> m_tryOut;
    bool m_trying = false;
};

} // namespace

std::unique_ptr<Screen> openSettings(Shell& shell) {
    return std::make_unique<SettingsScreen>(shell);
}

} // namespace tumblegrid::inline ui
