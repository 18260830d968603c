#pragma once

#include "world/queries.hpp"

namespace tumblegrid::physics {

/// A body that went so far in one step that it may have passed into or through something.
struct Flight {
    static constexpr double minDistance = minThickness;

    BodyRecord* body = nullptr;
    Pose start; ///< Its frame before the step.
};

/// Takes each body back along its flight to the first thing that it hit. It keeps its velocity, so the next
/// step finds an ordinary contact there, and the engine gives it the right bounce and momentum.
///
/// This replaces the engines' own protection. Bullet's ignores compounds, and Box2D's counts in globals.
void stopTunnelling(std::vector<Flight> flights, Engine& engine);

} // namespace tumblegrid::physics
