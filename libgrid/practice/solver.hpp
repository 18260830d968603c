#pragma once

#include "libgrid/game/finesse.hpp"
#include "libgrid/match/match.hpp"
#include "libgrid/practice/exercise.hpp"

#include <span>
#include <string>

namespace tumblegrid::inline grid {

/// A match in which the exercise's solution is played, slowly enough to follow. A solution is a list of
/// action names, each of which is tapped. An action that ends in + is held until the piece goes no further.
Match solutionOf(const Exercise& exercise, const BoardMaker& makeBoard, bool keepsTrack = false);

/// Writes the keys as part of a solution, with the hard drop that follows them.
std::string solutionText(std::span<const Keystroke> keys);

} // namespace tumblegrid::inline grid
