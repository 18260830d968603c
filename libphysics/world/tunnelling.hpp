#pragma once

#include "libphysics/world/queries.hpp"

#include <cstdlib>
#include <vector>

namespace tumblegrid::physics {

/// How a body moved in one step.
struct Flight {
    BodyRecord* body = nullptr;
    Pose start; ///< Its frame before the step.
    Vec2 fall;  ///< The velocity that gravity gave it on the way.

    Vec2 way() const { return body->frame.position - start.position; }
    double turn() const { return body->frame.angle - start.angle; }
    /// The furthest that turning has moved any corner.
    double swing() const { return std::abs(turn()) * body->reach; }

    /// Whether the body moved far enough to have passed into or through something.
    bool isLong() const { return length(way()) + swing() > minThickness; }
};

/// Continuous collision detection: takes each body back along its flight to the first thing that it hit. The
/// next step finds an ordinary contact there, and the engine gives it the right bounce and momentum.
///
/// This replaces the engines' own protection. Bullet's ignores compounds, and Box2D's counts in globals.
void stopTunnelling(std::vector<Flight> flights, Engine& engine);

} // namespace tumblegrid::physics
