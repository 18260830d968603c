#pragma once

#include "board/view.hpp"

namespace tumblegrid {

/// The rows that a dig starts with: about half the field. Each has holes enough to stay under `clearAt`,
/// and none straight above the last row's.
std::vector<Body> garbageRows(const Rules& rules, double clearAt, std::uint64_t seed);

/// How many rows' worth of garbage is left, to the nearest, so that a few chips do not keep a dig going.
int garbageRowsLeft(const BoardView& view);

} // namespace tumblegrid
