#pragma once

#include "libpuzzle/base/random.hpp"
#include "libpuzzle/jigsaw/cut_plan.hpp"

#include <array>
#include <vector>

namespace tumblegrid::inline puzzle {

/// The room that one seam has: its start, the centre of the cell on one side, its end, and the centre of
/// the cell on the other side, clockwise on the screen. The rooms of a cut's seams do not overlap.
using SeamSpace = std::array<Vec2, 4>;

/// The inner points of a seam with one random tab, sized for pieces `unit` pixels wide: six curves, or none
/// if no tab fits. A Bézier curve stays among its points and these stay in the room, so no two seams can
/// cross.
std::vector<CutPoint> tabbedSeam(const SeamSpace& room, double unit, Random& random);

} // namespace tumblegrid::inline puzzle
