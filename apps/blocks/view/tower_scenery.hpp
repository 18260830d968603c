#pragma once

#include "apps/ui/render/tiles.hpp"
#include "libgrid/board/view.hpp"

namespace tumblegrid::blocks {

/// Draws the sky and the base over all of `extent`. `seconds` animates clouds and weather.
void drawTowerPlace(Canvas& canvas, const CellView& cells, const Rect& extent, const TowerView& tower,
                    double seconds);

/// Draws the height scale, the stage's line and the wind, over the sky and under the pieces.
void drawTowerMarks(Canvas& canvas, const CellView& cells, const Rect& extent, const BoardView& view);

/// Draws over the pieces: a stone tint on those that have set, and the countdown of the last seconds.
void drawTowerFront(Canvas& canvas, const CellView& cells, const Rect& extent, const BoardView& view);

} // namespace tumblegrid::blocks
