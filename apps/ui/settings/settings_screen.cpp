#include "apps/ui/settings/settings_screen.hpp"

#include "apps/ui/render/tiles.hpp"
#include "apps/ui/settings/key_editor.hpp"
#include "apps/ui/settings/settings_rows.hpp"
#include "apps/ui/settings/try_out.hpp"
#include "apps/ui/widgets/option_row.hpp"
#include "apps/ui/widgets/page_parts.hpp"

namespace tumblegrid::inline ui {
namespace {

class SettingsScreen : public Screen {
public:
    explicit SettingsScreen(Shell& shell) : Screen(shell), m_keyEditor(shell) {
        for (const Mode& mode : shell.modes())
            if (mode.tryOut != nullptr)
                m_tryOut = mode.tryOut(shell);
    }

    void handle(const ui::Event& event) override {
        if (m_keyEditor.waiting())
            answerPrompt(event);
        else if (m_trying && endsTrying(event))
            setTrying(false);
        else if (m_trying)
            m_tryOut->handle(event);
        else if (ui::meansBack(event) && controls().focus() >= std::ssize(m_tabs))
            controls().focus(m_tab);
        else if (ui::meansBack(event))
            shell().pop();
    }

    void update(double seconds) override {
        m_keyEditor.update(seconds);
        if (m_trying)
            m_tryOut->update(seconds);
    }
    double secondsUntilChange() const override { return m_keyEditor.waiting() || m_trying ? 0 : never; }
    std::string summary() const override { return menuSummary("settings"); }
    bool wantsMusic() const override { return m_tabs[m_tab].title == "Sound"; }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas;
        constexpr double tabsWidth = 200;
        constexpr double footHeight = 64;
        const Rect page = drawPage(canvas, shell(), controls(), "Settings", "Every change is kept at once",
                                   {hint::choose, hint::change, hint::open, hint::back}, 1080);
        drawTabs(canvas, Rect::at(page.min, {tabsWidth, page.height()}));
        const bool offersTry = m_tryOut && m_tryOut->tab() == m_tabs[m_tab].title;
        const double tryWidth = page.width() * 0.22;
        const Rect list{page.min + Vec2{tabsWidth + 28, 0},
                        page.max - Vec2{offersTry ? tryWidth + 24 : 0, footHeight}};
        canvas.text(drawRows(canvas, list), {list.min.x + 4, list.max.y + 26},
                    {.size = 17, .colour = theme().dim, .width = list.width(), .lines = 2});
        canvas.text(m_keyEditor.noticeFor(m_tabs[m_tab].keys), {list.min.x + 4, list.max.y + 50},
                    {.size = 17, .colour = theme().second, .width = list.width()});
        if (offersTry)
            drawTryOut(canvas, {{page.max.x - tryWidth, page.min.y}, page.max});
        if (m_tab == 0)
            drawPalette(canvas, {list.centre().x, list.max.y - 30});
        if (m_keyEditor.waiting())
            m_keyEditor.drawPrompt(canvas, controls());
    }

private:
    static constexpr double pitch = 56;
    static constexpr double rowHeight = 48;

    /// Whether the event ends the try-out. A gamepad's B does not, because it turns a piece there.
    static bool endsTrying(const ui::Event& event) {
        return ui::pressed(event) == Key("escape") || ui::pressed(event) == Key("enter") ||
               ui::pressed(event) == Key("pad-start") || std::holds_alternative<ui::PointerDown>(event) ||
               std::holds_alternative<ui::FocusLost>(event);
    }

    void answerPrompt(const ui::Event& event) {
        m_keyEditor.handle(event);
        // The prompt had replaced the page's controls, so the next key must wait until they are back.
        if (!m_keyEditor.waiting())
            controls().focus(controls().focus());
    }

    void setTrying(bool on) {
        m_trying = on;
        if (on)
            m_tryOut->begin();
        controls().focus(controls().focus());
    }

    void drawTryOut(Canvas& canvas, const Rect& rect) {
        const Rect button{{rect.min.x, rect.max.y - rowHeight}, rect.max};
        const Rect field{rect.min, {rect.max.x, button.min.y - 12}};
        m_tryOut->draw(canvas, field);
        controls().add({.rect = field, .press = [this] { setTrying(true); }, .focusable = false});
        const std::string stop = shell().keyCaps().padInUse ? shell().keyCaps().label("pad-start") : "Esc";
        controls().button(canvas, button, m_trying ? stop + " to stop" : "Try them here",
                          [this] { setTrying(true); }, {.selected = m_trying});
        if (m_trying)
            controls().clear(); // The arrow keys go to the try-out, and do not move the focus.
    }

    void drawTabs(Canvas& canvas, const Rect& rect) {
        const int count = static_cast<int>(m_tabs.size());
        m_tab = controls().followTabs(count, m_tab);
        for (int index = 0; index < count; ++index) {
            const Rect place = Rect::at(rect.min + Vec2{0, index * pitch}, {rect.width(), rowHeight});
            const auto open = [=, this] {
                m_tab = index;
                controls().rewind();
                controls().focus(count);
            };
            controls().button(canvas, place, m_tabs[index].title, open, {.selected = index == m_tab});
        }
    }

    /// Draws the tab's rows. Returns the help text of the highlighted row.
    std::string drawRows(Canvas& canvas, const Rect& rect) {
        const auto& rows = m_tabs[m_tab].rows;
        const double offset =
            controls().beginScroll(canvas, rect, pitch * static_cast<double>(rows.size() + 1) - 8);
        Rect place = Rect::at(rect.min - Vec2{0, offset}, {rect.width(), rowHeight});
        std::string meaning;
        for (const Setting* row : rows) {
            if (const std::optional<std::string> said = drawRow(canvas, place, *row))
                meaning = *said;
            place = place.moved({0, pitch});
        }
        controls().button(canvas, Rect::at(place.min, {220, rowHeight}), "Restore the defaults",
                          [this] { restoreDefaults(); }, {.textSize = 17});
        controls().endScroll(canvas);
        return meaning;
    }

    /// Draws one row. Returns its help text if it is highlighted.
    std::optional<std::string> drawRow(Canvas& canvas, const Rect& rect, const Setting& setting) {
        Settings& settings = shell().settings();
        const std::string value = settings.current().text(setting);
        const auto set = [&settings, &setting](const std::string& to) { settings.change(setting, to); };
        const auto ifHighlighted = [](bool highlighted, std::string_view meaning) {
            return highlighted ? std::optional(std::string(meaning)) : std::nullopt;
        };
        if (const SettingGroup* keys = m_tabs[m_tab].keys)
            return ifHighlighted(m_keyEditor.drawRow(canvas, controls(), rect, *keys, setting),
                                 "Open it, then press a key or a gamepad button, to add or remove it.");

        const Setting::Menu& menu = setting.menu;
        if (menu.reading == nullptr) {
            const OptionRow row = OptionRow::of(setting);
            return ifHighlighted(row.show(canvas, controls(), rect, value, set),
                                 row.choiceFor(value).meaning);
        }
        const SliderScale scale(setting);
        const std::optional<double> number = toNumber<double>(value);
        return ifHighlighted(
            controls().slider(canvas, rect, menu.label,
                              number ? menu.reading(*number) : std::string(menu.unset),
                              {scale.notchOf(number), scale.first(), scale.last(), scale.step()},
                              [set, scale](int notch) { set(scale.valueAt(notch)); }),
            menu.meaning);
    }

    void drawPalette(Canvas& canvas, Vec2 centre) const {
        const double cell = canvas.snapped(36.0);
        TilePainter tiles(canvas, theme(),
                          {canvas.snapped(centre + Vec2{-cell * pieceColours / 2, cell / 2}), cell});
        for (Colour colour = 0; colour < pieceColours; ++colour)
            tiles.draw(Cell{colour, 0}, colour);
    }

    void restoreDefaults() {
        for (const Setting* row : m_tabs[m_tab].rows)
            shell().settings().change(*row, "");
    }

    const std::vector<SettingsTab> m_tabs = settingsTabs(shell().settings().table());
    int m_tab = 0;
    KeyEditor m_keyEditor;
    std::unique_ptr<TryOut> m_tryOut;
    bool m_trying = false;
};

} // namespace

std::unique_ptr<Screen> openSettings(Shell& shell) {
    return std::make_unique<SettingsScreen>(shell);
}

} // namespace tumblegrid::inline ui
