#include "apps/ui/widgets/option_row.hpp"

#include "apps/ui/widgets/dialogs.hpp"
#include "apps/ui/widgets/formatting.hpp"
#include "libpuzzle/base/input_error.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace tumblegrid::inline ui {

OptionRow OptionRow::of(const Setting& setting, std::vector<Choice> choices) {
    OptionRow row{{&setting}, setting.menu.label, std::move(choices)};
    if (row.choices.empty())
        row.choices = setting.value.choices;
    if (std::ranges::count(row.choices, setting.menu.unset, &Choice::value) > 0)
        row.usual = setting.menu.unset;
    else if (!setting.menu.unset.empty())
        row.choices.insert(row.choices.begin(), {"", std::string(setting.menu.unset)});
    for (Choice& choice : row.choices)
        if (choice.meaning.empty())
            choice.meaning = setting.menu.meaning;
    return row;
}

OptionRow OptionRow::usually(std::string value) const {
    OptionRow row = *this;
    row.usual = std::move(value);
    return row;
}

bool OptionRow::isNumber() const {
    const ValueSpec::Kind kind = settings.front()->value.kind;
    return settings.size() == 1 && (kind == ValueSpec::Kind::Integer || kind == ValueSpec::Kind::Number);
}

std::string OptionRow::valueIn(const Options& options) const {
    std::vector<std::string_view> parts;
    parts.reserve(settings.size());
    for (const Setting* setting : settings)
        parts.emplace_back(options.has(*setting) || usual.empty() ? options.text(*setting) : usual);
    std::string value = fmt::to_string(fmt::join(parts, " "));
    if (std::ranges::count(choices, value, &Choice::value) > 0 || settings.size() > 1 ||
        (isNumber() && !value.empty()))
        return value;
    return choices.front().value;
}

void OptionRow::setIn(Options& options, const std::string& value) const {
    if (value.empty())
        return options.unset(*settings.front());
    const auto parts = settings.size() > 1 ? wordsOf(value) : std::vector<std::string_view>{value};
    for (std::size_t index = 0; index < settings.size(); ++index)
        options.set(*settings[index], parts.at(index));
}

Choice OptionRow::choiceFor(const std::string& value) const {
    if (const auto found = std::ranges::find(choices, value, &Choice::value); found != choices.end())
        return *found;
    return isNumber() ? Choice{value, value, choices.front().meaning} : Choice{value, "Custom"};
}

/// From a number that is not on offer, the step is to the nearest one that is.
std::string OptionRow::neighbourOf(const std::string& value, int by) const {
    const auto count = std::ssize(choices);
    auto next = std::ranges::find(choices, value, &Choice::value) - choices.begin() + by;
    if (next == count + by) {
        const auto isAbove = [&](const Choice& each) {
            return toNumber<double>(each.value) > toNumber<double>(value);
        };
        next = std::ranges::find_if(choices, isAbove) - choices.begin() + std::min(by, 0);
    }
    return choices[(next + count) % count].value;
}

Widget OptionRow::widget(Shell& shell, const std::string& value, const SetValue& set, Callback press) const {
    if (spread)
        return segments(choices, value, set, press);
    const auto step = [set, before = neighbourOf(value, -1), after = neighbourOf(value, 1)](int by) {
        set(by < 0 ? before : after);
    };
    return choice(tr(label), tr(choiceFor(value).label), step, std::move(press),
                  isNumber() ? numberPrompt(shell, *settings.front(), label, value, set) : nullptr);
}

std::string typedValueOf(const Setting& setting, std::string_view typed) {
    std::string number = lowerCase(trimmed(typed));
    std::ranges::replace(number, ',', '.');
    if (setting.menu.milliseconds > 0 && number.ends_with("ms")) {
        const double stepsPerUnit = std::round(1 / setting.menu.step);
        if (const auto time =
                toNumber<double>(trimmed(std::string_view(number).substr(0, number.size() - 2))))
            number =
                fmt::to_string(std::round(*time / setting.menu.milliseconds * stepsPerUnit) / stepsPerUnit);
    }
    return setting.value.canonical(number);
}

Typing numberPrompt(Shell& shell, const Setting& setting, std::string_view label, std::string value,
                    SetValue set) {
    const auto accept = [&shell, &setting, label, set = std::move(set)](const std::string& typed) {
        try {
            set(typed.empty() ? typed : typedValueOf(setting, typed));
        } catch (const InputError& error) {
            shell.warn(tr("{}: {}", tr(label), error.what()));
        }
    };
    return [&shell, &setting, label, value = std::move(value), accept](const std::string& digit) {
        constexpr long longest = 12;
        const std::string range = tr("{}: {} to {}", tr(label), setting.value.min, setting.value.max);
        const std::string question =
            setting.menu.milliseconds > 0 ? tr("{} ticks, or a time such as 117 ms", range) : range;
        prompt(shell,
               {.question = question,
                .text = digit.empty() ? value : digit,
                .maxLetters = longest,
                .continues = !digit.empty()},
               accept);
    };
}

Widget moreRow(bool& open, const std::vector<std::string>& changed) {
    const auto drawArrow = [tip = open ? -3.0 : 3.0](Ui& ui, const Rect& rect) {
        const Vec2 at = rect.centre();
        ui.canvas.path(std::array{at + Vec2{-6, -tip}, at + Vec2{0, tip}, at + Vec2{6, -tip}}, ui.theme.dim,
                       2.2);
    };
    const std::string names = open ? "" : fmt::to_string(fmt::join(changed, " · "));
    return card({.label = tr("More"), .press = [&open] { open = !open; }},
                row({text(tr("More"), style::control.in(&Theme::dim)),
                     text(names, style::note.right().in(&Theme::second)).grow(), painted(drawArrow, {12, 0})},
                    16)
                    .padded(16, 0));
}

} // namespace tumblegrid::inline ui
