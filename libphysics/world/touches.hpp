#pragma once

#include "libphysics/world/queries.hpp"

#include <vector>

namespace tumblegrid::physics {

/// The same contact, seen from its other body.
Contact reversed(Contact contact);

/// Sorts by the first id, then the second. Equal contacts keep the engine's order.
void sortByIds(std::vector<Contact>& contacts);

/// Turns what touches after each step into enter, stay and exit events.
class Touches {
public:
    /// `watched` are the triggers and the bodies that report collisions.
    void update(const BodyList& watched, const Engine& engine);

    const std::vector<CollisionEvent>& collisions() const { return m_collisions; }
    const std::vector<TriggerEvent>& triggers() const { return m_triggers; }

private:
    std::vector<CollisionEvent> m_collisions;
    std::vector<TriggerEvent> m_triggers;
};

} // namespace tumblegrid::physics
