#pragma once

#include "libphysics/world/body_def.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace tumblegrid::physics {

/// Where a convex part of one body touches a part of another. At least one of them is dynamic.
struct Contact {
    BodyId first;
    BodyId second;
    Vec2 normal; ///< The way the first body is pushed: up, if it stands on the second.
    std::array<Vec2, 2> pointStore{};
    int pointCount = 0;
    double impulse = 0; ///< Along the normal, in the last step that solved it.

    std::span<const Vec2> points() const { return std::span(pointStore).first(pointCount); }
};

enum class Touch : std::uint8_t { Enter, Stay, Exit };

struct CollisionEvent {
    Touch touch = Touch::Enter;
    BodyId first; ///< The lower id. On Exit, either may be stale.
    BodyId second;
    std::vector<Contact> contacts; ///< Empty on Exit.
};

struct TriggerEvent {
    Touch touch = Touch::Enter;
    BodyId trigger;
    BodyId visitor; ///< On Exit, either may be stale.
};

/// Which bodies a query sees. It never sees triggers.
struct QueryFilter {
    GroupMask mask = allGroups;
    BodyId ignored;
};

/// The first thing in the way of a ray or a sweep.
struct Hit {
    BodyId body;
    double fraction = 0; ///< How far along the ray or the sweep, from 0 to 1.
    Vec2 point;
    Vec2 normal; ///< Out of the body that was hit.
};

struct Overlap {
    BodyId body;
    double depth = 0; ///< Of the deepest pair of convex parts.
    Vec2 normal;      ///< The direction out of `body`, for that pair.
};

} // namespace tumblegrid::physics
