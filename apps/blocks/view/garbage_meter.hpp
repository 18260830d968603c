#pragma once

#include "apps/ui/render/tiles.hpp"
#include "libgrid/game/snapshot.hpp"

namespace tumblegrid::blocks {

/// What the meter takes on the left of a well, in cells.
inline constexpr double garbageMeterWidth = 0.85;

/// In cells, the part of the meter between two counts of lines. It ends at the top of the well.
Rect meterSpan(const BoardView& board, int from, int to);

/// Whether the waiting lines would push the pile over the top.
bool isLethal(const Snapshot& now);

/// The waiting lines, each as high as the row that it will be: hollow until it can enter, and then red.
/// `pulse` is from 0 to 1.
void drawGarbageMeter(Canvas& canvas, const Theme& theme, const CellView& cells, const Snapshot& now,
                      double pulse);

} // namespace tumblegrid::blocks
