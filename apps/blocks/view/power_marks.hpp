#pragma once

#include "apps/ui/render/tiles.hpp"
#include "libgrid/board/view.hpp"

#include <span>

namespace tumblegrid::blocks {

/// Draws what powers have done to a tower: ice, glue and braces on `pile`, which is as it is shown, a gust,
/// and the signs of the powers that wait.
void drawPowerMarks(Canvas& canvas, const CellView& cells, const Rect& extent, const TowerPowers& powers,
                    std::span<const Body> pile);

/// Draws the ice, glue or balloons of a tower's piece in play, which is shown as `body`.
void drawPieceMarks(Canvas& canvas, const CellView& cells, const BoardView& view, const Body& body);

} // namespace tumblegrid::blocks
