#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::inline puzzle {

/// One of a few values, as each audience knows it.
struct Choice {
    std::string value;   ///< In options, files and summaries.
    std::string label;   ///< In menus.
    std::string meaning; ///< Shown while it is picked.
};

std::vector<std::string_view> valuesOf(std::span<const Choice> choices);

/// The word's place in the list, whatever its letter case. Throws InputError, with the list, if it has none.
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
