#pragma once

#include "libpuzzle/base/random.hpp"
#include "libpuzzle/jigsaw/cut_plan.hpp"

#include <vector>

namespace tumblegrid::inline puzzle {

/// The owner of each cell, in a random tiling by tetrominoes. The cell count must divide by four.
std::vector<PieceId> tileWithTetrominoes(CutLattice lattice, Random& random);

} // namespace tumblegrid::inline puzzle
