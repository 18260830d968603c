#pragma once

#include "libgrid/match/match.hpp"
#include "libgrid/practice/drill.hpp"
#include "libpuzzle/base/random.hpp"

namespace tumblegrid::inline grid {

/// The drill again: mirrored half of the time, and with each bag of its queue shuffled. Only a deal that can
/// be solved is returned, with its solution, so a drill that has one order keeps it. A drill on a physics
/// board stays as it is.
Drill variationOf(const Drill& drill, Random& random, const BoardMaker& makeBoard);

/// One piece, to be put in one place on an empty field with the fewest presses.
Drill finesseDrill(Random& random);

} // namespace tumblegrid::inline grid
