#pragma once

#include "libphysics/world/part.hpp"

#include <array>

namespace tumblegrid::physics::bullet {

/// Where two parts touch or nearly do.
struct Manifold {
    struct Point {
        Vec2 position; ///< Midway between the two surfaces.
        double gap = 0;
    };

    Vec2 normal; ///< From the second part towards the first.
    int count = 0;
    std::array<Point, 2> points{}; ///< In the order of perpendicular(normal).
};

/// Finds the contact of two parts by the separating axis test. It has no points where the gap is over
/// `reach`.
Manifold manifoldOf(const Part& first, const Part& second, double reach);

} // namespace tumblegrid::physics::bullet
