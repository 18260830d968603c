#pragma once

#include "libgrid/board/events.hpp"
#include "libphysics/world/world.hpp"

#include <cstdlib>

/// Helpers for moving bodies, which the piece in play and the pile share.
namespace tumblegrid::physics {

inline constexpr double tickSeconds = 1.0 / ticksPerSecond;

/// Gives a kinematic body the velocity that brings it to `target` in that many ticks, the short way round.
inline void glide(World& world, BodyId body, const Pose& target, int ticks) {
    const Pose& pose = world.state(body).pose;
    const double seconds = ticks * tickSeconds;
    world.setVelocity(body, {(target.position - pose.position) / seconds,
                             angleBetween(pose.angle, target.angle) / seconds});
}

/// Returns a piece's pace: roughly the speed of its fastest corner.
inline double paceOf(const Velocity& velocity) {
    constexpr double reach = 1.5;
    return length(velocity.linear) + reach * std::abs(velocity.angular);
}

/// A body that loses this much pace in one tick has hit something.
inline constexpr double impactPace = 2;

} // namespace tumblegrid::physics
