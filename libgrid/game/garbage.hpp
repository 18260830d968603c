#pragma once

#include "libgrid/board/view.hpp"

#include <cstdint>
#include <vector>

namespace tumblegrid::inline grid {

/// The pile that a dig starts with. A field that has garbage stays as it is; any other is lifted onto garbage
/// rows, up to about half the height. Each row has enough holes to stay under `clearAt`, and none straight
/// above the previous row's.
std::vector<Body> withGarbage(std::vector<Body> field, const Rules& rules, double clearAt,
                              std::uint64_t seed);

/// The number of rows that still hold garbage. Where rows are sliced, it is the garbage's area in rows,
/// rounded, and at least one while any garbage is left. Version 1 of the rules lacks that minimum, and so
/// ignores the last half row.
int garbageRowsLeft(const BoardView& view, int rulesVersion);

} // namespace tumblegrid::inline grid
