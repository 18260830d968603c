#pragma once

#include "libphysics/world/body_def.hpp"
#include "libpuzzle/base/tick_clock.hpp"

namespace tumblegrid::physics {

struct WorldSettings {
    Vec2 gravity{0, -20};
    int stepRate = 120;   ///< Steps a second: a multiple of ticksPerSecond.
    bool sleeping = true; ///< Bodies that have lain still for half a second cost nothing until disturbed.
    Material material;    ///< For colliders that have none.

    double stepSeconds() const { return 1.0 / stepRate; }
    int stepsPerTick() const { return stepRate / ticksPerSecond; }

    bool operator==(const WorldSettings&) const = default;
};

/// What a player has asked for, to be laid over the settings of a board or a scene.
struct WorldOverrides {
    std::optional<double> gravity; ///< Downwards.
    std::optional<int> stepRate;
    std::optional<bool> sleeping;
    std::optional<double> friction;
    std::optional<double> restitution;

    WorldSettings over(const WorldSettings& base) const {
        return {.gravity = gravity ? Vec2{0, -*gravity} : base.gravity,
                .stepRate = stepRate.value_or(base.stepRate),
                .sleeping = sleeping.value_or(base.sleeping),
                .material = {friction.value_or(base.material.friction),
                             restitution.value_or(base.material.restitution)}};
    }
};

} // namespace tumblegrid::physics
