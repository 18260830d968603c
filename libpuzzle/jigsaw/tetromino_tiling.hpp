#pragma once

#include "jigsaw/cut_plan.hpp"
#include "puzzle/random.hpp"

namespace tumblegrid {

/// The owner of each cell, in a random tiling by tetrominoes. The cell count must divide by four.
std::vector<PieceId> tileWithTetrominoes(CutLattice lattice, Random& random);

} // namespace tumblegrid
