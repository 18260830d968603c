#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace tumblegrid::inline puzzle {

/// How clearly the picture shows in the empty frame.
enum class Ghost { Clear, Faint, None };
/// From how far away a piece snaps.
enum class SnapReach { Wide, Normal, Close };

constexpr double opacityOf(Ghost ghost) {
    return std::array{0.38, 0.10, 0.0}[static_cast<std::size_t>(ghost)];
}

/// The snap radius in table units, for a view of `scale` screen pixels to the unit. It is never under six
/// screen pixels.
constexpr double snapRadius(SnapReach reach, double pieceSide, double scale) {
    return std::max(std::array{0.33, 0.22, 0.12}[static_cast<std::size_t>(reach)] * pieceSide, 6 / scale);
}

/// A preset for the ghost, the snap's reach and rotation.
enum class Difficulty { Easy, Normal, Hard };

struct DifficultyRules {
    Ghost ghost;
    SnapReach snap;
    bool rotate;
};

constexpr DifficultyRules rulesOf(Difficulty difficulty) {
    constexpr std::array rules{DifficultyRules{Ghost::Clear, SnapReach::Wide, false},
                               DifficultyRules{Ghost::Faint, SnapReach::Normal, false},
                               DifficultyRules{Ghost::None, SnapReach::Close, true}};
    return rules[static_cast<std::size_t>(difficulty)];
}

} // namespace tumblegrid::inline puzzle
