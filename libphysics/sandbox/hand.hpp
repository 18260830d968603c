#pragma once

#include "libphysics/world/world.hpp"
#include "libpuzzle/puzzle/drag.hpp"

namespace tumblegrid::physics {

/// Holds a body by the point where it was grabbed, and moves it only through its velocity. So it still
/// collides, swings about that point, and flies on when it is let go.
class Hand {
public:
    /// Static scenery is kinematic for as long as it is held.
    Hand(World& world, BodyId body, Vec2 pointer);

    BodyId body() const { return m_body; }
    /// In the body's own coordinates.
    Vec2 grip() const { return m_grip; }

    void moveTo(Vec2 pointer) { m_pointer = pointer; }
    /// Comes before each step.
    void pull(World& world) const;
    /// While time stands still there are no steps, so this puts the body under the pointer at once.
    void carry(World& world) const;
    void letGo(World& world) const;

private:
    BodyId m_body;
    BodyKind m_kind;
    Vec2 m_grip;
    Vec2 m_pointer;
};

} // namespace tumblegrid::physics
