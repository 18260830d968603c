#pragma once

#include "libpuzzle/base/random.hpp"
#include "libpuzzle/jigsaw/cut_plan.hpp"

#include <array>
#include <vector>

namespace tumblegrid::inline puzzle {

/// The quadrilateral that a seam must stay in: the seam's start, the centre of the cell on one side, the
/// seam's end, and the centre of the cell on the other side, clockwise on the screen. The spaces of a cut's
/// seams do not overlap.
using SeamSpace = std::array<Vec2, 4>;

/// The inner points of a seam with one random tab, sized for pieces `unit` pixels wide: six curves, or none
/// if no tab fits. A Bézier curve stays within the hull of its points, and the points stay in the seam's
/// space, so no two seams can cross.
std::vector<CutPoint> tabbedSeam(const SeamSpace& space, double unit, Random& random);

} // namespace tumblegrid::inline puzzle
