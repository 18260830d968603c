#pragma once

#include "apps/ui/render/tiles.hpp"
#include "libgrid/board/view.hpp"

#include <span>

namespace tumblegrid::blocks {

/// Draws what powers have done to a tower: ice, glue, braces, balloons, a gust, and the signs of those that
/// wait. `bodies` are as they are shown, and end in the piece in play if there is one.
void drawPowerMarks(Canvas& canvas, const CellView& cells, const Rect& extent, const BoardView& view,
                    std::span<const Body> bodies);

} // namespace tumblegrid::blocks
