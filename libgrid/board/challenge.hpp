#pragma once

#include "libpuzzle/base/names.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace tumblegrid::inline grid {

/// How forgiving the free style is.
enum class Challenge : std::uint8_t { Easy, Normal, Hard };

inline const Names<Challenge> challengeNames{
    "challenge",
    {{"easy", "Easy", "A row goes when two thirds of it is covered, and pieces fall gently."},
     {"normal", "Normal", "A row goes when four fifths of it is covered."},
     {"hard", "Hard", "A row must be nearly full, and a pile over the top has little time to fall."}}};

struct ChallengeRules {
    double clearAt = 0;      ///< The fraction of a row that must be covered for it to be cut.
    double topFall = 0;      ///< The highest fall speed at any level, in cells a second.
    double graceSeconds = 0; ///< The time that a pile over the top has to come down.
};

constexpr ChallengeRules rulesOf(Challenge challenge) {
    constexpr std::array<ChallengeRules, 3> table{{{0.66, 3, 4}, {0.81, 7, 3}, {0.95, 12, 2}}};
    return table[static_cast<std::size_t>(challenge)];
}

} // namespace tumblegrid::inline grid
