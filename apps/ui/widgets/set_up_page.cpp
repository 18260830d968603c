#include "apps/ui/widgets/set_up_page.hpp"

#include "apps/ui/widgets/page_parts.hpp"

namespace tumblegrid::inline ui {
namespace {

std::string valueFor(const OptionRow& row, const Options& options) {
    return row.choiceFor(row.valueIn(options)).value;
}

} // namespace

SetUpPage::SetUpPage(Shell& shell, const Mode& mode)
    : Screen(shell), m_mode(mode), m_picked(shell.settings().menuChoices(mode.name)) {}

void SetUpPage::handle(const ui::Event& event) {
    if (ui::meansBack(event))
        shell().pop();
    else if (ui::pressed(event) == Key("pad-start"))
        play();
}

Options SetUpPage::chosen() const {
    const Options picked = m_picked.over(shell().settings().current());
    Options options;
    for (const OptionRow& row : rows(picked))
        row.setIn(options, valueFor(row, picked));
    return options;
}

void SetUpPage::play() {
    shell().settings().keepMenuChoices(m_mode.name, m_picked);
    start(chosen());
}

void SetUpPage::draw(Canvas& canvas) {
    constexpr double rowsWidth = 450;
    constexpr double gap = 8;
    constexpr double playHeight = 56;
    constexpr double meaningHeight = 76;
    const Rect page =
        drawPage(canvas, shell(), widgets(), capitalised(m_mode.name), m_mode.summary,
                 {hint::choose, hint::change, {{"Enter"}, std::string(verb()), {"pad-a"}}, hint::back});
    widgets().button(canvas, Rect::at(page.min, {rowsWidth, playHeight}), verb(), [this] { play(); },
                     {.primary = true, .textSize = 22});

    const Options picked = m_picked.over(shell().settings().current());
    const std::vector<OptionRow> shown = rows(picked);
    const double top = page.min.y + playHeight + 2 * gap;
    const double pitch =
        std::min(60.0, (page.max.y - top - meaningHeight) / static_cast<double>(shown.size()));
    Rect place = Rect::at({page.min.x, top}, {rowsWidth, pitch - (pitch < 48 ? gap / 2 : gap)});
    std::string meaning = shown.front().choiceFor(valueFor(shown.front(), picked)).meaning;
    for (const OptionRow& row : shown) {
        const std::string value = valueFor(row, picked);
        const auto set = [this, row](const std::string& to) { row.setIn(m_picked, to); };
        if (row.show(canvas, widgets(), place, value, set, [this] { play(); }))
            meaning = row.choiceFor(value).meaning;
        place = place.moved({0, pitch});
    }
    canvas.text(meaning, place.min + Vec2{4, 16},
                {.size = 17, .colour = theme().dim, .width = rowsWidth - 8, .lines = 3});
    drawPreview(canvas, {{page.min.x + rowsWidth + 32, page.min.y}, page.max}, chosen());
}

std::string SetUpPage::summary() const {
    return menuSummary(m_mode.name);
}

} // namespace tumblegrid::inline ui
