#pragma once

#include "apps/ui/render/tiles.hpp"
#include "libgrid/board/loads.hpp"
#include "libgrid/board/view.hpp"
#include "libgrid/game/setup.hpp"

#include <span>
#include <string_view>
#include <vector>

namespace tumblegrid::blocks {

/// One board as it is to be drawn.
struct WellScene {
    const BoardView& now;
    const BoardView& before; ///< A tick earlier.
    double fraction = 1;     ///< How far from `before` to `now` the frame is.
    bool ghost = true;
    bool dimmed = false;   ///< The game is lost.
    double pulse = 0.5;    ///< From 0 to 1, for warnings.
    bool tumbles = true;   ///< False on an engine without dynamics, where no piece tips.
    double skySeconds = 0; ///< The time that animates the clouds behind a tower.
    double sunk = 0;       ///< The rows that the pile has yet to slide up, after garbage has raised it.
    std::span<const Sway> fall{}; ///< What a drop to the ghost would bring down.
};

/// Returns the area, in cells, that a board needs on screen: its well with gauges and headroom, or the whole
/// of a tower.
Rect extentOf(const BoardView& view, const Rules& rules);

/// Returns the largest view, with cells of whole pixels, that centres `extent` in `rect`.
CellView fitCells(const Canvas& canvas, const Rect& extent, const Rect& rect);

/// `extent` matters only for a tower, which is clipped to it.
void drawWell(Canvas& canvas, const CellView& cells, const Rect& extent, const WellScene& scene);

/// Redraws the piece in play in front of whatever has been written over the well.
void drawPieceAgain(Canvas& canvas, const CellView& cells, const WellScene& scene);

/// Draws a line around the outside of the `taken` cells.
void drawCellOutline(Canvas& canvas, const CellView& cells, const std::vector<Cell>& taken, Rgba colour);

/// Draws a piece's outline, tinted inside, with `label` above it.
void drawPlacement(Canvas& canvas, const CellView& cells, const Shape& shape, Placement at, Rgba colour,
                   std::string_view label = {});

/// Draws the physics contacts with their normals, and shades each sleeping body.
void drawDiagnostics(Canvas& canvas, const CellView& cells, const BoardView& view,
                     const Diagnostics& diagnostics);

/// Draws the bottom of a game's starting field, as large as fits, with the cells of `guide` filled in.
void drawStartingField(Canvas& canvas, const Rect& rect, const GameSetup& game,
                       std::span<const Body> guide = {});

/// Draws the cells that the player has yet to fill, faintly.
void drawGuide(Canvas& canvas, const CellView& cells, std::span<const Body> guide);

} // namespace tumblegrid::blocks
