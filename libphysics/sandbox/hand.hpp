#pragma once

#include "libphysics/world/world.hpp"
#include "libpuzzle/puzzle/drag.hpp"

namespace tumblegrid::physics {

/// The pointer's hold on a body. It holds the body by the point where it was grabbed, and moves it only
/// through its velocity. So the body still collides, swings about that point, and flies on when it is let go.
class Hand {
public:
    /// Static scenery is kinematic for as long as it is held.
    Hand(World& world, BodyId body, Vec2 pointer);

    BodyId body() const { return m_body; }
    /// The point that is held, in the body's own coordinates.
    Vec2 grip() const { return m_grip; }

    void moveTo(Vec2 pointer) { m_pointer = pointer; }
    /// Pulls the body towards the pointer. Call this before each step.
    void pull(World& world) const;
    /// Puts the body under the pointer at once. It is for a paused world, which has no steps.
    void carry(World& world) const;
    void letGo(World& world) const;

private:
    BodyId m_body;
    BodyKind m_kind;
    Vec2 m_grip;
    Vec2 m_pointer;
};

} // namespace tumblegrid::physics
