#pragma once

#include "apps/ui/render/tiles.hpp"
#include "libgrid/game/snapshot.hpp"

namespace tumblegrid::blocks {

/// The width that the garbage meter takes on the left of a well, in cells.
inline constexpr double garbageMeterWidth = 0.85;

/// Returns the part of the meter between two counts of lines, in cells. It is cut off at the top of the well.
Rect meterSpan(const BoardView& board, int from, int to);

/// Whether the incoming garbage would push the pile over the top.
bool isLethal(const Snapshot& now);

/// Draws the incoming garbage lines, each one row high: hollow until they can enter the well, and then red.
/// `pulse` is from 0 to 1.
void drawGarbageMeter(Canvas& canvas, const CellView& cells, const Snapshot& now, double pulse);

} // namespace tumblegrid::blocks
