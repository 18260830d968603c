#pragma once

#include "puzzle/drag.hpp"
#include "world/world.hpp"

namespace tumblegrid {

/// Holds a body by the point where it was grabbed, and moves it only through its velocity. So it still
/// collides, swings about that point, and flies on when it is let go.
class Hand {
public:
    /// Static scenery is kinematic for as long as it is held.
    Hand(physics::World& world, physics::BodyId body, Vec2 pointer);

    physics::BodyId body() const { return m_body; }
    /// In the body's own coordinates.
    Vec2 grip() const { return m_grip; }

    void moveTo(Vec2 pointer) { m_pointer = pointer; }
    /// Comes before each step.
    void pull(physics::World& world) const;
    /// While time stands still there are no steps, so this puts the body under the pointer at once.
    void carry(physics::World& world) const;
    void letGo(physics::World& world) const;

private:
    physics::BodyId m_body;
    physics::BodyKind m_kind;
    Vec2 m_grip;
    Vec2 m_pointer;
};

} // namespace tumblegrid
