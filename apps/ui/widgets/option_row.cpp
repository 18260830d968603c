#include "apps/ui/widgets/option_row.hpp"

namespace tumblegrid::inline ui {

OptionRow OptionRow::of(const Setting& setting, std::vector<Choice> choices) {
    if (choices.empty())
        choices = setting.value.choices;
    if (!setting.menu.unset.empty())
        choices.insert(choices.begin(), {"", std::string(setting.menu.unset)});
    for (Choice& choice : choices)
        if (choice.meaning.empty())
            choice.meaning = setting.menu.meaning;
    return {&setting, setting.menu.label, std::move(choices)};
}

void OptionRow::setIn(Options& options, const std::string& value) const {
    if (setting == nullptr)
        options.argument = value;
    else if (value.empty())
        options.unset(*setting);
    else
        options.set(*setting, value);
}

const Choice& OptionRow::choiceFor(std::string_view value) const {
    const auto found = std::ranges::find(choices, value, &Choice::value);
    return found != choices.end() ? *found : choices.front();
}

Widget OptionRow::widget(const std::string& value, const std::function<void(const std::string&)>& set,
                         Callback press) const {
    const Choice& chosen = choiceFor(value);
    if (spread)
        return segments(choices, chosen.value, set, press);
    const auto count = std::ssize(choices);
    const auto neighbour = [&](int by) {
        return choices[(&chosen - choices.data() + by + count) % count].value;
    };
    const auto step = [set, before = neighbour(-1), after = neighbour(1)](int by) {
        set(by < 0 ? before : after);
    };
    // A value typed into the settings file need not be one that the menu offers.
    const bool offered = chosen.value == value || value.empty();
    return choice(tr(label), offered ? tr(chosen.label) : value, step, std::move(press));
}

} // namespace tumblegrid::inline ui
