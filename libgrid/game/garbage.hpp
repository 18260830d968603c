#pragma once

#include "libgrid/board/view.hpp"

#include <cstdint>
#include <vector>

namespace tumblegrid::inline grid {

/// The pile that a dig starts with. A field that has garbage stays as it is; any other is lifted onto rows
/// of it, up to about half the height. Each row has holes enough to stay under `clearAt`, and none straight
/// above the last row's.
std::vector<Body> withGarbage(std::vector<Body> field, const Rules& rules, double clearAt,
                              std::uint64_t seed);

/// The rows that still hold garbage. Where rows are sliced it is how many rows' worth is left, to the
/// nearest, and at least one while any is; version 1 of the rules let the last half row go.
int garbageRowsLeft(const BoardView& view, int rulesVersion);

} // namespace tumblegrid::inline grid
