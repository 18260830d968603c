#pragma once

#include "libphysics/world/engine.hpp"

#include <PxPhysicsAPI.h>
#include <cmath>
#include <memory>

/// Converts our body and joint records to PhysX's objects. Our plane is its z = 0, and a polygon is a prism
/// that stands through that plane.
namespace tumblegrid::physics::physx {

using namespace ::physx;

/// Bodies rest this far apart. With more, a piece would catch on the sides of a gap of its own width.
inline constexpr double restingGap = skin;

inline float toPx(double number) {
    return static_cast<float>(number);
}
inline PxVec3 toPx(Vec2 v) {
    return {toPx(v.x), toPx(v.y), 0};
}
inline PxVec3 alongZ(double amount) {
    return {0, 0, toPx(amount)};
}
inline PxTransform toPx(const Pose& pose) {
    return {toPx(pose.position),
            PxQuat(0, 0, toPx(std::sin(pose.angle / 2)), toPx(std::cos(pose.angle / 2)))};
}
inline Vec2 fromPx(const PxVec3& v) {
    return {v.x, v.y};
}

struct Release {
    void operator()(auto* object) const { object->release(); }
};
template <class Object>
using Owned = std::unique_ptr<Object, Release>;

/// Returns the one PxPhysics that a process may have. It is made at the first call.
PxPhysics& sdk();

/// Makes an actor with its shapes and mass. recordOf() gets the record back from the actor, and worldPartOf()
/// gets the part from a shape.
Owned<PxRigidActor> makeActor(const BodyRecord& record, const WorldSettings& settings);

inline const BodyRecord& recordOf(const PxActor& actor) {
    return *static_cast<const BodyRecord*>(actor.userData);
}
inline const Part& worldPartOf(const PxShape& shape) {
    return *static_cast<const Part*>(shape.userData);
}

/// A null actor is the world itself.
Owned<PxJoint> makeJoint(const JointRecord& joint, PxRigidActor* first, PxRigidActor* second);

/// The solver does not know of PhysX's own locks, so a joint holds the body. Returns null if no joint is
/// needed.
Owned<PxJoint> makeAxisLock(const BodyRecord& record, PxRigidActor& actor);

} // namespace tumblegrid::physics::physx
