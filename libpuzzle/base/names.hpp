#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::inline puzzle {

/// One of the values that a setting can take, with its spelling for programs and its wording for people.
struct Choice {
    std::string value;   ///< In options, files and summaries.
    std::string label;   ///< In menus.
    std::string meaning; ///< An explanation, shown while the choice is selected.
};

std::vector<std::string_view> valuesOf(std::span<const Choice> choices);

/// Returns the index of the choice whose value is `word`, in any letter case. If there is none, throws an
/// InputError that lists the choices.
std::size_t indexOfName(std::string_view word, std::span<const Choice> choices, std::string_view what);

/// One choice for each value of an enum, in order.
template <class Enum>
struct Names {
    std::string_view what;
    std::vector<Choice> choices;

    const std::string& of(Enum value) const { return choices[static_cast<std::size_t>(value)].value; }
    const std::string& labelOf(Enum value) const { return choices[static_cast<std::size_t>(value)].label; }
    Enum parse(std::string_view word) const { return static_cast<Enum>(indexOfName(word, choices, what)); }
};

} // namespace tumblegrid::inline puzzle
