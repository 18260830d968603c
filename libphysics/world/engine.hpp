#pragma once

#include "libphysics/world/records.hpp"
#include "libphysics/world/reports.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace tumblegrid::physics {

/// The rest that every engine waits for before it puts a heap of bodies to sleep.
struct SleepThreshold {
    static constexpr double speed = 0.01;
    static constexpr double spin = 0.035;
    static constexpr double seconds = 0.5;
};

/// Slower impacts do not bounce.
inline constexpr double bounceThreshold = 1;

/// What two surfaces have between them, when they close at that speed.
inline Material between(const Material& a, const Material& b, double closing) {
    return {std::sqrt(a.friction * b.friction),
            closing > bounceThreshold ? std::max(a.restitution, b.restitution) : 0};
}

/// The share of a velocity that one step of damping leaves.
inline double keptPerStep(double rate, const WorldSettings& settings) {
    return std::exp(-rate * settings.stepSeconds());
}

/// Where a steady velocity takes a frame.
inline Pose coasted(const Pose& frame, const Velocity& velocity, double seconds) {
    return {frame.position + velocity.linear * seconds, frame.angle + velocity.angular * seconds};
}

/// What a backend implements. World has checked every argument, and builds the rest on top: shapes, mass,
/// ids, queries, events, waking, speed caps and protection against tunnelling.
///
/// A record stays where it is from `add` until `remove`. Poses here are frames (see BodyRecord).
class Engine {
public:
    Engine() = default;
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    virtual ~Engine() = default;

    /// Comes first. Later calls change only gravity and sleeping.
    virtual void configure(const WorldSettings& settings) = 0;

    /// The body starts awake, with the frame and velocity of its record.
    virtual void add(const BodyRecord& body) = 0;
    /// Its joints have been removed.
    virtual void remove(const BodyRecord& body) = 0;

    // World has changed the record, and the engine follows.
    virtual void takeFrame(const BodyRecord& body) = 0;
    virtual void takeVelocity(const BodyRecord& body) = 0;

    virtual void step() = 0;
    /// Asked after each step, of bodies that are not static.
    virtual BodyState read(const BodyRecord& body) const = 0;

    /// Appends every body whose bounds may overlap the region, in any order, once or more.
    virtual void findNear(const Rect& region, std::vector<const BodyRecord*>& found) const = 0;

    // A backend without dynamics is never asked for the rest.

    virtual void wake(const BodyRecord& /*body*/) {}
    /// Adds to the load of the next step, without waking the body.
    virtual void applyLoad(const BodyRecord& /*body*/, const Load& /*load*/) {}
    virtual void join(const JointRecord& /*joint*/) {}
    virtual void unjoin(const JointRecord& /*joint*/) {}
    /// Those of one body, or all if it is null. Either body of a contact may come first.
    virtual std::vector<Contact> contacts(const BodyRecord* /*body*/) const { return {}; }
};

} // namespace tumblegrid::physics
