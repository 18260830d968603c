#include "apps/ui/settings/settings_screen.hpp"

#include "apps/ui/render/tiles.hpp"
#include "apps/ui/settings/key_editor.hpp"
#include "apps/ui/settings/settings_rows.hpp"
#include "apps/ui/widgets/page_parts.hpp"
#include "libpuzzle/base/overloaded.hpp"

namespace tumblegrid::inline ui {
namespace {

class SettingsScreen : public Screen {
public:
    explicit SettingsScreen(Shell& shell) : Screen(shell), m_keyEditor(shell) {}

    void handle(const ui::Event& event) override {
        if (m_keyEditor.waiting())
            m_keyEditor.handle(event);
        else if (ui::meansBack(event) && widgets().focus() >= std::ssize(m_tabs))
            widgets().focus(m_tab);
        else if (ui::meansBack(event))
            shell().pop();
    }

    void update(double seconds) override { m_keyEditor.update(seconds); }
    double secondsUntilChange() const override { return m_keyEditor.waiting() ? 0 : never; }
    std::string summary() const override { return R"({"mode":"menu","page":"settings"})"; }
    bool wantsMusic() const override { return m_tabs[m_tab].title == "Sound"; }

    void draw(Canvas& canvas) override {
        constexpr double tabsWidth = 200;
        constexpr double footHeight = 64;
        const Rect page = drawPage(
            canvas, shell(), widgets(), "Settings", "Every change is kept at once",
            {{{"↑", "↓"}, "Choose"}, {{"←", "→"}, "Change"}, {{"Enter"}, "Open"}, {{"Esc"}, "Back"}}, 960);
        drawTabs(canvas, Rect::at(page.min, {tabsWidth, page.height()}));
        const Rect list{page.min + Vec2{tabsWidth + 28, 0}, page.max - Vec2{0, footHeight}};
        canvas.text(drawRows(canvas, list), {list.min.x + 4, list.max.y + 26},
                    {.size = 17, .colour = theme().dim, .width = list.width(), .lines = 2});
        if (m_tab == 0)
            drawPalette(canvas, {list.centre().x, list.max.y - 30});
        if (m_keyEditor.waiting())
            m_keyEditor.drawPrompt(canvas, widgets());
    }

private:
    static constexpr double pitch = 56;
    static constexpr double rowHeight = 48;

    void drawTabs(Canvas& canvas, const Rect& rect) {
        const int count = static_cast<int>(m_tabs.size());
        m_tab = widgets().followTabs(count, m_tab);
        for (int index = 0; index < count; ++index) {
            const Rect place = Rect::at(rect.min + Vec2{0, index * pitch}, {rect.width(), rowHeight});
            const auto open = [=, this] {
                m_tab = index;
                widgets().focus(count);
            };
            widgets().button(canvas, place, m_tabs[index].title, open, {.selected = index == m_tab});
        }
    }

    /// Gives the meaning of the row that is lit.
    std::string drawRows(Canvas& canvas, const Rect& rect) {
        const auto& rows = m_tabs[m_tab].rows;
        const double offset =
            widgets().beginScroll(canvas, rect, pitch * static_cast<double>(rows.size() + 1) - 8);
        Rect place = Rect::at(rect.min - Vec2{0, offset}, {rect.width(), rowHeight});
        std::string meaning;
        for (const auto& row : rows) {
            std::visit([&](const auto& each) { drawRow(canvas, place, each, meaning); }, row);
            place = place.moved({0, pitch});
        }
        widgets().button(canvas, Rect::at(place.min, {220, rowHeight}), "Restore the defaults",
                         [this] { restoreDefaults(); }, {.textSize = 17});
        widgets().endScroll(canvas);
        return meaning;
    }

    void drawRow(Canvas& canvas, const Rect& rect, const OptionRow& row, std::string& meaning) {
        Settings& settings = shell().settings();
        const std::string value = settings.current().text(row.name);
        if (row.show(canvas, widgets(), rect, value,
                     [&settings, &row](const std::string& to) { settings.change(row.name, to); }))
            meaning = row.choiceFor(value).meaning;
    }

    void drawRow(Canvas& canvas, const Rect& rect, const NumberRow& row, std::string& meaning) {
        Settings& settings = shell().settings();
        const ValueSpec& spec = findOption(row.name)->value;
        const int least = static_cast<int>(spec.min);
        const int leftmost = row.optional ? least - 1 : least;
        const int value = settings.current().integer(row.name).value_or(leftmost);
        const auto set = [&settings, &row, least](int to) {
            settings.change(row.name, to < least ? "" : std::to_string(to));
        };
        if (widgets().slider(canvas, rect, row.label, value < least ? "Usual" : row.reading(value),
                             {value, leftmost, static_cast<int>(spec.max), row.step}, set))
            meaning = row.meaning;
    }

    void drawRow(Canvas& canvas, const Rect& rect, const KeysRow& row, std::string& meaning) {
        if (m_keyEditor.drawRow(canvas, widgets(), rect, *row.group, *row.option))
            meaning = "Press Enter, then a key or a gamepad button, to add or remove it.";
    }

    void drawPalette(Canvas& canvas, Vec2 centre) const {
        const double cell = canvas.snapped(36.0);
        TilePainter tiles(canvas, theme(),
                          {canvas.snapped(centre + Vec2{-cell * pieceColours / 2, cell / 2}), cell});
        for (Colour colour = 0; colour < pieceColours; ++colour)
            tiles.draw(Cell{colour, 0}, colour);
    }

    void restoreDefaults() {
        const Overloaded nameOf{[](const KeysRow& row) { return row.option->name; },
                                [](const auto& row) { return row.name; }};
        for (const auto& row : m_tabs[m_tab].rows)
            shell().settings().change(std::visit(nameOf, row), "");
    }

    const std::vector<SettingsTab> m_tabs = settingsTabs();
    int m_tab = 0;
    KeyEditor m_keyEditor;
};

} // namespace

std::unique_ptr<Screen> openSettings(Shell& shell) {
    return std::make_unique<SettingsScreen>(shell);
}

} // namespace tumblegrid::inline ui
