#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace tumblegrid::inline puzzle {

/// The picture in the empty frame.
enum class Ghost { Clear, Faint, None };
/// From how far away a piece snaps.
enum class SnapReach { Wide, Normal, Close };

constexpr double opacityOf(Ghost ghost) {
    return std::array{0.38, 0.10, 0.0}[static_cast<std::size_t>(ghost)];
}

/// In table units, for a view of `scale` screen pixels to the unit. It is never under six pixels.
constexpr double snapRadius(SnapReach reach, double pieceSide, double scale) {
    return std::max(std::array{0.33, 0.22, 0.12}[static_cast<std::size_t>(reach)] * pieceSide, 6 / scale);
}

/// A short way to choose the ghost, the snap's reach and rotation at once.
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
