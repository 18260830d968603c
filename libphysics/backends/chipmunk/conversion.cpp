#include "libphysics/backends/chipmunk/conversion.hpp"

#include "libpuzzle/base/overloaded.hpp"

#include <chipmunk/chipmunk_structs.h>
#include <cmath>
#include <cstdio>
#include <mutex>
#include <utility>

namespace tumblegrid::physics::chipmunk {
namespace {

/// Pieces in neighbouring columns stand 1.6 skins apart, and must pass each other.
constexpr double rounding = 0.79 * skin;

/// Debian's build prints a banner on standard output when it makes its first space, which would spoil --json.
/// The build in our bundles prints none, and Windows would not let us replace stdout.
void suppressBanner() {
#ifdef __unix__
    std::array<char, 256> unread{};
    std::FILE* const real = std::exchange(stdout, fmemopen(unread.data(), unread.size(), "w"));
    cpSpaceFree(cpSpaceNew());
    std::fclose(std::exchange(stdout, real));
#endif
}

/// The most that a unit of impulse from each of the body's joints can change the speed of this end.
double mobility(const JointRecord::End& end) {
    if (end.body == nullptr || !end.body->isDynamic())
        return 0;
    const auto& mass = end.body->mass;
    return static_cast<double>(end.body->joints.size()) *
           (1 / mass.mass + dot(end.inFrame(), end.inFrame()) / mass.inertia);
}

/// Chipmunk's spring is a plain force, which explodes if a body's springs are together too stiff for the
/// step.
cpFloat stableSpringForce(cpConstraint* spring, cpFloat length) {
    const auto& joint = *static_cast<const JointRecord*>(cpConstraintGetUserData(spring));
    const double step = cpSpaceGetCurrentTimeStep(cpConstraintGetSpace(spring));
    const double stiffest = 1 / (step * step * (mobility(joint.first) + mobility(joint.second)));
    return (joint.length - length) * std::min(cpDampedSpringGetStiffness(spring), stiffest);
}

} // namespace

Owned<cpSpace> makeSpace() {
    static std::once_flag once;
    std::call_once(once, suppressBanner);
    Owned<cpSpace> space(cpSpaceNew());
    // Chipmunk matches a contact from step to step by a hash of its shapes' ids and its corners' numbers. Ids
    // as small as those numbers can give both ends of an edge one hash, and whatever stands on that edge then
    // rocks.
    space->shapeIDCounter = Part::maxCorners;
    return space;
}

double errorLeftAfterASecond(const WorldSettings& settings) {
    return std::pow(0.8, std::min(settings.stepRate, 240));
}

Owned<cpShape> makeShape(cpBody& body, const Part& part) {
    std::array<cpVect, Part::maxCorners> corners{};
    std::ranges::transform(part.corners(), corners.begin(), toChip);
    if (part.isCircle())
        return Owned<cpShape>(cpCircleShapeNew(&body, part.radius + rounding, corners[0]));
    if (part.isSegment())
        return Owned<cpShape>(cpSegmentShapeNew(&body, corners[0], corners[1], rounding));
    return Owned<cpShape>(cpPolyShapeNewRaw(&body, part.count, corners.data(), rounding));
}

// Chipmunk measures angles of B against A, so our first body is its body B.
Constraints makeJoint(const JointRecord& joint, cpBody& first, cpBody& second,
                      const WorldSettings& settings) {
    cpBody* const a = &second;
    cpBody* const b = &first;
    const cpVect onA = toChip(joint.second.inFrame());
    const cpVect onB = toChip(joint.first.inFrame());
    const auto turns = [](const JointRecord::End& end) {
        return end.body != nullptr && end.body->isDynamic() && !end.body->def.locks.rotation;
    };
    // Between two bodies that cannot turn, a constraint on the angle would divide by zero.
    const bool turning = turns(joint.first) || turns(joint.second);

    Constraints made;
    const Overloaded cases{
        [&](const Hinge& hinge) {
            if (hinge.motor && turning) {
                made.emplace_back(cpSimpleMotorNew(a, b, -hinge.motor->speed));
                cpConstraintSetMaxForce(made.back().get(), hinge.motor->maxTorque);
            }
            if (hinge.limits && turning)
                made.emplace_back(cpRotaryLimitJointNew(a, b, joint.restAngle + hinge.limits->lower,
                                                        joint.restAngle + hinge.limits->upper));
            made.emplace_back(cpPivotJointNew2(a, b, onA, onB));
        },
        [&](const Distance& distance) {
            if (distance.slack) {
                made.emplace_back(cpSlideJointNew(a, b, onA, onB, 0, joint.length));
                return;
            }
            // Chipmunk warns about anchors that start at one place, whatever length is set afterwards, so one
            // starts far away.
            made.emplace_back(cpPinJointNew(a, b, onA, cpvadd(onB, {1e6, 1e6})));
            cpPinJointSetAnchorB(made.back().get(), onB);
            cpPinJointSetDist(made.back().get(), joint.length);
        },
        [&](const Spring& spring) {
            made.emplace_back(
                cpDampedSpringNew(a, b, onA, onB, joint.length, spring.stiffness, spring.damping));
            cpConstraintSetUserData(made.back().get(), const_cast<JointRecord*>(&joint));
            cpDampedSpringSetSpringForceFunc(made.back().get(), stableSpringForce);
        },
        [&](const Fixed&) {
            if (turning)
                made.emplace_back(cpGearJointNew(a, b, joint.restAngle, 1));
            made.emplace_back(cpPivotJointNew2(a, b, onA, onB));
        }};
    std::visit(cases, joint.kind);
    for (const Owned<cpConstraint>& constraint : made) {
        cpConstraintSetCollideBodies(constraint.get(), cpFalse);
        if (!std::holds_alternative<Fixed>(joint.kind)) // A line of welds would shake itself loose.
            cpConstraintSetErrorBias(constraint.get(), errorLeftAfterASecond(settings));
        // Caps the speed of correction, so that a joint which is torn far apart does not fling its bodies.
        cpConstraintSetMaxBias(constraint.get(), 20);
    }
    return made;
}

Constraints makeAxisLock(const BodyRecord& record, cpBody& body, cpBody& ground) {
    constexpr double endless = 1e6;
    const Locks& locks = record.def.locks;
    const Vec2 at = record.frame.position;
    const Vec2 along = locks.x ? Vec2{0, endless} : Vec2{endless, 0};
    Constraints made;
    if (record.isDynamic() && (locks.x || locks.y))
        made.emplace_back(locks.x && locks.y ? cpPivotJointNew2(&ground, &body, toChip(at), cpvzero)
                                             : cpGrooveJointNew(&ground, &body, toChip(at - along),
                                                                toChip(at + along), cpvzero));
    return made;
}

} // namespace tumblegrid::physics::chipmunk
