#pragma once

#include "libgrid/board/view.hpp"

#include <span>
#include <vector>

/// A pile as one body a cell, which is how the grid, the editor and diagrams have it.
namespace tumblegrid::inline grid {

/// The view's pile. A grid's cells that are shown on their way down after a clear are where they will rest.
std::vector<Body> restingPile(const BoardView& view);

/// Each tile in the cell that holds its centre, if that is free and in the field. It keeps its body's id.
std::vector<Body> nearestCells(std::span<const Body> pile, int width, int rows);

/// Whether nearestCells() would show it just as it is: no tile is tilted, shifted or cut.
bool liesOnCells(std::span<const Body> pile);

} // namespace tumblegrid::inline grid
