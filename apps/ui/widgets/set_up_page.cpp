#include "apps/ui/widgets/set_up_page.hpp"

#include "apps/ui/widgets/formatting.hpp"
#include "apps/ui/widgets/page.hpp"

namespace tumblegrid::inline ui {
namespace {

std::string valueFor(const OptionRow& row, const Options& options) {
    return row.choiceFor(row.valueIn(options)).value;
}

} // namespace

Options valuesOf(const std::vector<OptionRow>& rows, const Options& picked) {
    Options options;
    for (const OptionRow& row : rows)
        row.setIn(options, valueFor(row, picked));
    return options;
}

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
    return valuesOf(rows(picked), picked);
}

std::string SetUpPage::title() const {
    return tr(capitalised(m_mode.name));
}

void SetUpPage::keepChoices() {
    shell().settings().keepMenuChoices(m_mode.name, m_picked);
}

void SetUpPage::play() {
    keepChoices();
    shell().attempt([this] { start(chosen()); });
}

void SetUpPage::draw(Ui& ui) {
    const Options picked = m_picked.over(shell().settings().current());
    const std::vector<OptionRow> shown = rows(picked);
    const Callback begin = [this] { play(); };
    const auto meaningOf = [&](const OptionRow& option) {
        return tr(option.choiceFor(valueFor(option, picked)).meaning);
    };
    std::string meaning = meaningOf(shown.front());

    Widgets lines;
    for (const OptionRow& option : shown) {
        const auto set = [this, option](const std::string& to) { option.setIn(m_picked, to); };
        lines.push_back(option.widget(valueFor(option, picked), set, begin)
                            .whenHighlighted([&] { meaning = meaningOf(option); })
                            .grow(1, 52));
    }
    const Widget help = textArea([&] { return meaning; }, style::body.in(&Theme::dim).wrapped(3));
    lines.push_back(help.padded({4, 6}, {4, 0}));
    const Widget choices = column({button(tr(verb()), begin, {.primary = true, .size = ButtonSize::Large}),
                                   column(lines, shown.size() > 8 ? 4 : usualGap).grow()},
                                  16);
    const Widget preview =
        painted([this](Ui& frame, const Rect& rect) { drawPreview(frame, rect, chosen()); });
    ui.show(
        page({.title = title(),
              .subtitle = tr(m_mode.summary),
              .hints = {hint::choose, hint::change, {{"Enter"}, std::string(verb()), {"pad-a"}}, hint::back}},
             row({choices.width(450), preview.grow()}, 32)));
}

std::string SetUpPage::summary() const {
    return menuSummary(m_mode.name);
}

} // namespace tumblegrid::inline ui
