#pragma once

#include "libphysics/world/body_def.hpp"
#include "libpuzzle/base/tick_clock.hpp"

namespace tumblegrid::physics {

/// The step rate for joints or contacts that are under strain. It is beyond what a scene or a player can ask
/// for.
inline constexpr int strainedStepRate = 960;

struct WorldSettings {
    Vec2 gravity{0, -20};
    int stepRate = 120;   ///< Steps a second: a multiple of ticksPerSecond.
    bool sleeping = true; ///< Bodies that have lain still for half a second cost nothing until disturbed.
    Material material;    ///< For colliders that have none.

    double stepSeconds() const { return 1.0 / stepRate; }
    int stepsPerTick() const { return stepRate / ticksPerSecond; }

    bool operator==(const WorldSettings&) const = default;
};

} // namespace tumblegrid::physics
