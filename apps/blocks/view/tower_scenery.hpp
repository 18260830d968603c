#pragma once

#include "board/view.hpp"
#include "render/tiles.hpp"

namespace tumblegrid {

/// What stands behind a tower within `extent`: the height marks, the finish line, the wind and the base.
void drawTowerScenery(Canvas& canvas, const Theme& theme, const CellView& cells, const Rect& extent,
                      const TowerView& tower);

} // namespace tumblegrid
