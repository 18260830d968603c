#pragma once

#include "libpuzzle/base/polygon.hpp"

#include <cstddef>
#include <vector>

namespace tumblegrid::physics {

/// Whether an anticlockwise polygon turns left, or goes straight on, at every corner.
bool isConvex(const Polygon& polygon);

/// Whether two sides that are not neighbours meet.
bool crossesItself(const Polygon& polygon);

/// Convex polygons that tile an anticlockwise outline, which must not cross itself.
std::vector<Polygon> convexPieces(const Polygon& outline, std::size_t maxCorners);

} // namespace tumblegrid::physics
