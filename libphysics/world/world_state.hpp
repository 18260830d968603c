#pragma once

#include "libphysics/world/slot_table.hpp"
#include "libphysics/world/touches.hpp"
#include "libphysics/world/world.hpp"

#include <chrono>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

namespace tumblegrid::physics {

/// The records are the authority on a world's state. The engine only mirrors them, and can be made afresh.
struct World::State {
    Backend backend;
    WorldSettings settings;
    SlotTable<BodyRecord> bodies;
    SlotTable<JointRecord> joints;
    std::vector<BodyRecord*> movable; ///< The bodies that are not static, oldest first.
    BodyList watched;                 ///< Triggers, and bodies that report collisions.
    std::vector<std::pair<BodyId, Load>> nextLoads;
    Touches touches;
    std::chrono::nanoseconds engineTime{};
    /// Declared last, so that it is destroyed before the records that it points to.
    std::unique_ptr<Engine> engine;

    void startEngine();
    void listMovable(BodyRecord& body);

    /// The nearest velocity that the body's kind, its locks and the speed caps allow.
    Velocity allowed(const BodyRecord& body, Velocity velocity) const;

    void wake(BodyRecord& body);
    /// Wakes the body, and whatever is near enough to rest on it or is joined to it.
    void disturb(const BodyRecord& body);

    /// Takes the body and its joints out of the engine, changes the record, and puts them back.
    void remake(BodyRecord& body, const std::function<void()>& change);

    void applyLoads();
    void readMotion();
};

} // namespace tumblegrid::physics
