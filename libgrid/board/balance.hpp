#pragma once

#include "libgrid/board/occupancy.hpp"

#include <algorithm>
#include <span>

namespace tumblegrid::inline grid {

/// Whether a rigid body on these cells has its centre of mass over the span of what holds it up.
inline bool balancesOn(const Occupancy& ground, std::span<const Cell> cells) {
    double centre = 0;
    int left = ground.width();
    int right = 0;
    for (const Cell cell : cells) {
        centre += cell.centre().x;
        if (ground.filled({cell.x, cell.y - 1})) {
            left = std::min(left, cell.x);
            right = std::max(right, cell.x + 1);
        }
    }
    centre /= static_cast<double>(cells.size());
    return centre >= left && centre <= right;
}

} // namespace tumblegrid::inline grid
