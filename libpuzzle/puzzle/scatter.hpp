#pragma once

#include "libpuzzle/base/random.hpp"
#include "libpuzzle/base/rect.hpp"

#include <functional>
#include <vector>

// The result of the grid shuffle, which works as follows. A lattice with more cells than pieces is turned by
// a random angle; pieces and blanks are dealt to its cells; each piece is moved at random within its cell,
// and then takes a short random walk. Each piece is treated as its bounding circle.

namespace tumblegrid::inline puzzle {

struct Scattered {
    Rect area;
    std::vector<Vec2> centres;
};

/// Scatters around `keepClear`, over an area just large enough, `aspect` times as wide as it is high.
/// Every circle is inside the area, and clear of the others and of `keepClear`.
Scattered scatterAround(int count, double radius, const Rect& keepClear, double aspect, Random& random);

/// Says whether a circle may lie there. It must accept small enough circles somewhere in the area.
using IsFree = std::function<bool(Vec2 centre, double radius)>;

/// Scatters over a given area. Circles overlap only if the free part is too small for them.
std::vector<Vec2> scatterWithin(int count, double radius, const Rect& area, const IsFree& isFree,
                                Random& random);

/// Whether a circle and a rectangle have no point in common.
bool isClearOf(const Rect& rect, Vec2 centre, double radius);

} // namespace tumblegrid::inline puzzle
