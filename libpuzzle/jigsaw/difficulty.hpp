#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace tumblegrid::inline puzzle {

enum class Difficulty { Easy, Normal, Hard };

struct DifficultyRules {
    double ghost;     ///< The opacity of the picture in the empty frame.
    double snapShare; ///< The snap radius, as a share of a piece's side.
    bool rotate;

    /// In table units, for a view of `scale` screen pixels to the unit. It is never under six pixels.
    constexpr double snapRadius(double pieceSide, double scale) const {
        return std::max(snapShare * pieceSide, 6 / scale);
    }
};

constexpr DifficultyRules rulesOf(Difficulty difficulty) {
    constexpr std::array rules{DifficultyRules{0.38, 0.33, false}, DifficultyRules{0.10, 0.22, false},
                               DifficultyRules{0, 0.12, true}};
    return rules[static_cast<std::size_t>(difficulty)];
}

} // namespace tumblegrid::inline puzzle
