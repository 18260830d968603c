#pragma once

#include "libphysics/world/records.hpp"
#include "libphysics/world/reports.hpp"

#include <algorithm>
#include <cmath>
#include <memory_resource>
#include <vector>

namespace tumblegrid::physics {

using BodyList = std::pmr::vector<const BodyRecord*>;

/// A heap of bodies sleeps, on every engine, once it has stayed under this speed and spin for this long.
struct SleepThreshold {
    static constexpr double speed = 0.01;
    static constexpr double spin = 0.035;
    static constexpr double seconds = 0.5;
};

/// Slower impacts do not bounce.
inline constexpr double bounceThreshold = 1;

/// Returns the material of a contact between two surfaces that close at that speed.
inline Material between(const Material& a, const Material& b, double closing) {
    return {std::sqrt(a.friction * b.friction),
            closing > bounceThreshold ? std::max(a.restitution, b.restitution) : 0};
}

/// Returns the fraction of a velocity that is left after one step of damping.
inline double keptPerStep(double rate, const WorldSettings& settings) {
    return std::exp(-rate * settings.stepSeconds());
}

/// Returns the frame after moving at a steady velocity for that long.
inline Pose coasted(const Pose& frame, const Velocity& velocity, double seconds) {
    return {frame.position + velocity.linear * seconds, frame.angle + velocity.angular * seconds};
}

/// The interface that each backend implements. World has checked every argument, and builds the rest on top:
/// shapes, mass, ids, queries, events, waking, speed caps and protection against tunnelling.
///
/// A record keeps its address from `add` until `remove`. Poses here are frames (see BodyRecord).
class Engine {
public:
    Engine() = default;
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    virtual ~Engine() = default;

    /// Called before anything else. Later calls change only gravity and sleeping.
    virtual void configure(const WorldSettings& settings) = 0;

    /// The body starts awake, with the frame and velocity of its record.
    virtual void add(const BodyRecord& body) = 0;
    /// The body's joints have already been removed.
    virtual void remove(const BodyRecord& body) = 0;

    // These two copy the record's frame or velocity into the engine, after World has changed it.
    virtual void syncFrame(const BodyRecord& body) = 0;
    virtual void syncVelocity(const BodyRecord& body) = 0;

    virtual void step() = 0;
    /// Returns the body's state in the engine. Called after each step, for each body that is not static.
    virtual BodyState read(const BodyRecord& body) const = 0;

    /// Appends every body whose bounds may overlap the region, in any order, once or more.
    virtual void findNear(const Rect& region, BodyList& found) const = 0;

    // The functions below are never called on a backend without dynamics.

    virtual void wake(const BodyRecord& /*body*/) {}
    /// Adds to the load of the next step, without waking the body.
    virtual void applyLoad(const BodyRecord& /*body*/, const Load& /*load*/) {}
    virtual void join(const JointRecord& /*joint*/) {}
    virtual void unjoin(const JointRecord& /*joint*/) {}
    /// Returns the contacts of one body, or all contacts if `body` is null. Either body of a contact may come
    /// first.
    virtual std::vector<Contact> contacts(const BodyRecord* /*body*/) const { return {}; }
};

} // namespace tumblegrid::physics
