#pragma once

#include "apps/ui/render/tiles.hpp"
#include "libgrid/board/view.hpp"

namespace tumblegrid::blocks {

/// What stands behind a tower within `extent`: the height marks, the finish line, the wind and the base.
void drawTowerScenery(Canvas& canvas, const Theme& theme, const CellView& cells, const Rect& extent,
                      const TowerView& tower);

} // namespace tumblegrid::blocks
