#pragma once

#include "libgrid/match/match.hpp"
#include "libgrid/practice/exercise.hpp"

namespace tumblegrid::inline grid {

/// A match in which the exercise's solution is played, slowly enough to follow. A solution is a list of
/// action names, each of which is tapped. An action that ends in + is held until the piece goes no further.
Match solutionOf(const Exercise& exercise, const BoardMaker& makeBoard, bool keepsTrack = false);

} // namespace tumblegrid::inline grid
