#pragma once

#include "libgrid/match/match_setup.hpp"

#include <algorithm>

/// The words by which options, replay files and summaries name things.
namespace tumblegrid::inline grid {

/// A word that a user typed, in small letters, short and printable.
std::string foldedName(std::string_view word);

/// The word's place in the list, whatever its letter case. Throws InputError, with the list, if it has none.
std::size_t indexOfName(std::string_view word, std::span<const std::string_view> words,
                        std::string_view what);

/// One word for each value of an enum, in order.
template <class Enum, std::size_t Count>
struct Names {
    std::string_view what;
    std::array<std::string_view, Count> words;

    constexpr std::string_view of(Enum value) const { return words[static_cast<std::size_t>(value)]; }
    Enum parse(std::string_view word) const { return static_cast<Enum>(indexOfName(word, words, what)); }
};

inline constexpr Names<Goal, 6> goalNames{"goal",
                                          {"marathon", "sprint", "ultra", "dig", "practice", "tower"}};
inline constexpr Names<Ruleset, 2> rulesetNames{"ruleset", {"classic", "modern"}};
inline constexpr Names<Ending, 3> endingNames{"ending", {"topped-out", "goal", "limit"}};
inline constexpr Names<Player, 3> playerNames{"player", {"person", "bot", "script"}};
inline constexpr Names<BoardChoice::Kind, 2> boardNames{"board", {"grid", "physics"}};
inline constexpr Names<BoardChoice::Style, 2> styleNames{"style", {"snap", "free"}};
inline constexpr Names<BoardChoice::Control, 2> controlNames{"control", {"steps", "force"}};

} // namespace tumblegrid::inline grid
