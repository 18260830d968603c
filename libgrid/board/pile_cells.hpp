#pragma once

#include "libgrid/board/view.hpp"

#include <span>
#include <vector>

/// Converts a pile to one body a cell, the form that the grid, the editor and diagrams use.
namespace tumblegrid::inline grid {

/// The view's pile. Grid cells that are still shown falling after a clear are put where they will rest.
std::vector<Body> restingPile(const BoardView& view);

/// Puts each tile in the cell that contains its centre, if that cell is free and in the field. Each cell
/// keeps the id of its tile's body.
std::vector<Body> nearestCells(std::span<const Body> pile, int width, int rows);

/// The view's pile in a form that every board leaves as it is. Each cell has fallen as far as it can in its
/// column, so nothing overhangs, and the rows that are covered by `clearAt` or more are gone. So are the
/// lowest rows of a pile that leaves no room to play.
std::vector<Body> packedPile(const BoardView& view, double clearAt);

/// Whether nearestCells() would leave the pile looking the same: no tile is tilted, shifted or cut.
bool liesOnCells(std::span<const Body> pile);

} // namespace tumblegrid::inline grid
