#include "apps/ui/widgets/set_up_page.hpp"

#include "apps/ui/widgets/formatting.hpp"
#include "apps/ui/widgets/page.hpp"

#include <algorithm>

namespace tumblegrid::inline ui {

Options SetUpRows::valuesIn(const Options& picked) const {
    Options options;
    for (const std::vector<OptionRow>* part : {&basic, &more})
        for (const OptionRow& row : *part)
            row.setIn(options, row.valueIn(picked));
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
    return rows(picked).valuesIn(picked);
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

/// The usual value is not kept, so that it follows the other rows, unless it has to override a setting.
void SetUpPage::pick(const OptionRow& option, const std::string& value) {
    const bool follows = value == option.usual && !shell().settings().current().has(*option.settings.front());
    option.setIn(m_picked, follows ? "" : value);
    for (const Setting* dependent : option.resets)
        OptionRow::of(*dependent).setIn(m_picked, "");
}

void SetUpPage::draw(Ui& ui) {
    const Options picked = m_picked.over(shell().settings().current());
    const SetUpRows shown = rows(picked);
    const Callback begin = [this] { play(); };
    const auto choiceOf = [&](const OptionRow& option) { return option.choiceFor(option.valueIn(picked)); };
    std::string meaning = tr(choiceOf(shown.basic.front()).meaning);

    Widgets lines;
    const auto add = [&](const OptionRow& option) {
        lines.push_back(option
                            .widget(shell(), option.valueIn(picked),
                                    std::bind_front(&SetUpPage::pick, this, option), begin)
                            .whenHighlighted([&] { meaning = tr(choiceOf(option).meaning); })
                            .grow(1, 44));
    };
    std::ranges::for_each(shown.basic, add);
    std::vector<std::string> changed;
    for (const OptionRow& option : shown.more)
        if (option.valueIn(picked) != option.valueIn({}))
            changed.push_back(tr("{}: {}", tr(option.label), tr(choiceOf(option).label)));
    lines.push_back(
        when(!shown.more.empty(),
             moreRow(m_showsMore, changed).whenHighlighted([&] { meaning.clear(); }).grow(1, 44)));
    if (m_showsMore)
        std::ranges::for_each(shown.more, add);
    const Widget help = textArea([&] { return meaning; }, style::body.in(&Theme::dim).wrapped(3));
    lines.push_back(help.padded({4, 6}, {4, 0}));
    const Widget choices = column(
        {button(tr(verb()), begin, {.primary = true, .size = ButtonSize::Large}), column(lines, 6).grow()},
        16);
    const Widget preview =
        painted([this](Ui& frame, const Rect& rect) { drawPreview(frame, rect, chosen()); });
    PageFrame frame{
        .title = title(),
        .subtitle = tr(m_mode.summary),
        .hints = {hint::choose, hint::change, {{"Enter"}, std::string(verb()), {"pad-a"}}, hint::back},
        .tabs = tabs()};
    if (frame.tabs)
        frame.hints.push_back(hint::tabs);
    ui.show(page(frame, row({choices.width(450), preview.grow()}, 32)));
}

std::string SetUpPage::summary() const {
    return menuSummary(m_mode.name);
}

} // namespace tumblegrid::inline ui
