#pragma once

#include "libphysics/world/engine.hpp"

#include <chipmunk/chipmunk.h>
#include <memory>
#include <vector>

/// Converts our body and joint records to Chipmunk's objects.
namespace tumblegrid::physics::chipmunk {

inline cpVect toChip(Vec2 v) {
    return {v.x, v.y};
}
inline Vec2 fromChip(cpVect v) {
    return {v.x, v.y};
}

struct Free {
    void operator()(cpSpace* space) const { cpSpaceFree(space); }
    void operator()(cpBody* body) const { cpBodyFree(body); }
    void operator()(cpShape* shape) const { cpShapeFree(shape); }
    void operator()(cpConstraint* constraint) const { cpConstraintFree(constraint); }
};
template <class Object>
using Owned = std::unique_ptr<Object, Free>;
using Constraints = std::vector<Owned<cpConstraint>>;

Owned<cpSpace> makeSpace();
/// Returns Chipmunk's error bias. A step corrects a fifth of an overlap or of a joint's gap, or less if the
/// step is very short.
double errorLeftAfterASecond(const WorldSettings& settings);
Owned<cpShape> makeShape(cpBody& body, const Part& part);
Constraints makeJoint(const JointRecord& joint, cpBody& first, cpBody& second, const WorldSettings& settings);

/// Chipmunk cannot lock x or y, so a joint to the ground holds the body where it is. Returns nothing if no
/// joint is needed.
Constraints makeAxisLock(const BodyRecord& record, cpBody& body, cpBody& ground);

} // namespace tumblegrid::physics::chipmunk
