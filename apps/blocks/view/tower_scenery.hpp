#pragma once

#include "apps/ui/render/tiles.hpp"
#include "libgrid/board/view.hpp"

namespace tumblegrid::blocks {

/// The sky and the base, over all of `extent`. `seconds` moves clouds and weather.
void drawTowerPlace(Canvas& canvas, const Theme& theme, const CellView& cells, const Rect& extent,
                    const TowerView& tower, double seconds);

/// Over the place and under the pieces: heights, the stage's line and the wind.
void drawTowerMarks(Canvas& canvas, const Theme& theme, const CellView& cells, const Rect& extent,
                    const BoardView& view);

/// Over the pieces: the stone of those that have set, and the count of the last seconds.
void drawTowerFront(Canvas& canvas, const Theme& theme, const CellView& cells, const Rect& extent,
                    const BoardView& view);

} // namespace tumblegrid::blocks
