#pragma once

#include "libpuzzle/base/random.hpp"
#include "libpuzzle/jigsaw/cut_plan.hpp"

#include <vector>

namespace tumblegrid::inline puzzle {

/// Tiles the lattice with random tetrominoes, and returns the piece that each cell belongs to. The cell count
/// must be a multiple of four.
std::vector<PieceId> tileWithTetrominoes(CutLattice lattice, Random& random);

} // namespace tumblegrid::inline puzzle
