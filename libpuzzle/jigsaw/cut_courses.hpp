#pragma once

#include "libpuzzle/base/random.hpp"
#include "libpuzzle/jigsaw/cutter.hpp"

// Cuts in which three pieces meet at a point. On the lattice they are laid like courses of bricks: each piece
// is a run of cells in one row, and its ends never line up with the ends of pieces in the next row.

namespace tumblegrid::inline puzzle {

/// The number of pieces in a hexagonal cut. A hexagon is two cells wide, and every other row begins with half
/// of one.
constexpr int hexagonCount(CutLattice cells) {
    return (cells.rows + 1) / 2 * ((cells.columns + 1) / 2) + cells.rows / 2 * (cells.columns / 2 + 1);
}

CutPlan cutHexagons(const CutSettings& settings, CutLattice cells, Random& random);

/// Pieces of many sizes with four to eight sides, one for each cell of `grid`.
CutPlan cutIrregular(const CutSettings& settings, CutLattice grid, Random& random);

} // namespace tumblegrid::inline puzzle
