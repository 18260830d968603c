#include "libpuzzle/base/value_spec.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/suggestion.hpp"
#include "libpuzzle/base/translate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tumblegrid::inline puzzle {
namespace {

[[noreturn]] void refuseValue(std::string_view typed, std::string_view wanted) {
    throw InputError(tr("{} is not {}", inQuotes(typed), wanted));
}

std::string canonicalSwitch(const std::string& word) {
    if (word == "on" || word == "yes" || word == "true" || word == "1")
        return "on";
    if (word == "off" || word == "no" || word == "false" || word == "0")
        return "off";
    refuseValue(word, tr("on or off"));
}

/// Parses a finite number, which may have a decimal comma.
std::optional<double> decimal(std::string word) {
    std::ranges::replace(word, ',', '.');
    const auto number = toNumber<double>(word);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

/// Parses a percentage. 81, 81% and 0.81 all mean the same.
std::optional<double> percentage(const std::string& word) {
    if (word.ends_with('%'))
        return decimal(std::string(trimmed(std::string_view(word).substr(0, word.size() - 1))));
    const auto number = decimal(word);
    return number && *number <= 1 ? std::round(*number * 1e6) / 1e4 : number;
}

} // namespace

std::string ValueSpec::canonical(std::string_view typed) const {
    std::string word = lowerCase(trimmed(typed));
    const auto inRange = [&](auto number) {
        return number && static_cast<double>(*number) >= min && static_cast<double>(*number) <= max;
    };
    switch (kind) {
    case Kind::Flag:
    case Kind::Switch:
        return canonicalSwitch(word);
    case Kind::Choice:
        if (std::ranges::find(unlisted, word) != unlisted.end())
            return word;
        if (const auto values = valuesOf(choices); std::ranges::find(values, word) == values.end())
            refuseValue(typed, alternatives(values) + suggestion(word, values));
        return word;
    case Kind::Integer:
        if (const auto number = toNumber<int>(word); inRange(number))
            return std::to_string(*number);
        refuseValue(typed, tr("a whole number from {:.0f} to {:.0f}", min, max));
    case Kind::Seed:
        if (const auto number = toNumber<std::uint64_t>(word))
            return std::to_string(*number);
        refuseValue(typed, tr("a whole number from 0 to {}", ~std::uint64_t{0}));
    case Kind::Number:
        if (const auto number = decimal(word); inRange(number))
            return fmt::format("{}", *number);
        refuseValue(typed, tr("a number from {} to {}", min, max));
    case Kind::Percent:
        if (const auto number = percentage(word); inRange(number))
            return fmt::format("{}", *number);
        refuseValue(typed, tr("a percentage from {} to {}", min, max));
    case Kind::Size:
        if (const auto sides = wordsOf(word, "x ");
            sides.size() == 2 && inRange(toNumber<int>(sides[0])) && inRange(toNumber<int>(sides[1])))
            return fmt::format("{}x{}", sides[0], sides[1]);
        refuseValue(typed, tr("a size such as 1280x720, with sides from {} to {}", min, max));
    case Kind::Text:
        if (spelling != nullptr)
            return spelling(typed);
        break;
    case Kind::File:
    case Kind::OutputFile:
    case Kind::Folder:
        break;
    }
    if (word.empty())
        throw InputError(tr("the value is empty"));
    return std::string(typed);
}

ValueSpec ValueSpec::offering(std::initializer_list<const char*> values, std::string_view unit) const {
    ValueSpec spec = *this;
    for (const char* value : values)
        spec.choices.push_back({value, value + std::string(unit)});
    return spec;
}

} // namespace tumblegrid::inline puzzle
