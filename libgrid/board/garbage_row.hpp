#pragma once

#include "libgrid/board/body.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace tumblegrid::inline grid {

/// The width of the one gap in a garbage row: wide enough to keep the row's covered fraction under `clearAt`.
inline int garbageGap(int width, double clearAt) {
    return width - std::clamp(static_cast<int>(std::ceil(clearAt * width)) - 1, width / 2, width - 1);
}

/// Appends the cells of a garbage row whose gap begins in the column `start`.
inline void addGarbageRow(std::vector<Body>& cells, int y, int start, int width, double clearAt) {
    for (int x = 0; x < width; ++x)
        if (x < start || x >= start + garbageGap(width, clearAt))
            cells.push_back(Body::ofCell({x, y}, garbageColour));
}

} // namespace tumblegrid::inline grid
