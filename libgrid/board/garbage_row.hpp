#pragma once

#include "libgrid/board/body.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace tumblegrid::inline grid {

/// A row of garbage has one gap, wide enough to keep it under the share at which a row goes.
inline int garbageGap(int width, double clearAt) {
    return width - std::clamp(static_cast<int>(std::ceil(clearAt * width)) - 1, width / 2, width - 1);
}

/// Appends its cells. The gap begins in the column `start`.
inline void addGarbageRow(std::vector<Body>& cells, int y, int start, int width, double clearAt) {
    for (int x = 0; x < width; ++x)
        if (x < start || x >= start + garbageGap(width, clearAt))
            cells.push_back(Body::ofCell({x, y}, garbageColour));
}

} // namespace tumblegrid::inline grid
