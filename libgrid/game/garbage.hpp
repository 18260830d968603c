#pragma once

#include "libgrid/board/rules.hpp"
#include "libgrid/board/view.hpp"

#include <cstdint>
#include <vector>

namespace tumblegrid::inline grid {

/// The most garbage rows that a dig has in the well at once: 10, or half the field if that is less.
int garbageRowsShown(const Rules& rules);

/// The pile that a dig starts with. A field that has garbage stays as it is; any other is lifted onto garbage
/// rows, up to a height of `height`. Each row has enough holes to stay under `clearAt`, and none straight
/// above the previous row's.
std::vector<Body> withGarbage(std::vector<Body> field, const Rules& rules, double clearAt, std::uint64_t seed,
                              int height);

/// The number of rows that still hold garbage. Where rows are sliced, it is the garbage's area in rows,
/// rounded, and at least one while any garbage is left. Version 1 of the rules lacks that minimum, and so
/// ignores the last half row.
int garbageRowsLeft(const BoardView& view, int rulesVersion);

/// The holes of `count` rows that rise during a game, after `earlier` such rows. No hole is straight under
/// the one before.
std::vector<int> risingHoles(std::uint64_t seed, int width, int earlier, int count);

/// How many rows a survival has sent by this tick. The first comes after 8 seconds, and after 10 minutes they
/// come six times as often.
int rowsSentBy(int tick);

} // namespace tumblegrid::inline grid
