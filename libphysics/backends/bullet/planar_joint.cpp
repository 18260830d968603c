#include "libphysics/backends/bullet/planar_joint.hpp"

namespace tumblegrid::physics::bullet {
namespace {

/// The fraction of a joint's error that one step corrects. Under strain, or in a line of welds, more would
/// pump energy into the chain.
constexpr double defaultCorrection = 0.2;
constexpr double weldCorrection = 0.04;
constexpr double strainedCorrection = 0.02;
/// In cells or radians a second, so that a joint which is torn far apart does not fling its bodies.
constexpr double maxCorrectionSpeed = 20;

} // namespace

PlanarJoint::PlanarJoint(const JointRecord& joint, btRigidBody& first, btRigidBody& second,
                         double stepSeconds)
    : btTypedConstraint(D6_CONSTRAINT_TYPE, first, second), m_joint(joint), m_seconds(stepSeconds) {}

void PlanarJoint::getInfo1(btConstraintInfo1* info) {
    m_rows.clear();
    std::visit([this](const auto& kind) { this->addRows(kind); }, m_joint.kind);
    *info = {static_cast<int>(m_rows.size()), 0};
}

void PlanarJoint::getInfo2(btConstraintInfo2* info) {
    const Vec2 firstArm = m_joint.first.inWorld() + m_shift - fromBullet(m_rbA.getCenterOfMassPosition());
    const Vec2 secondArm = m_joint.second.inWorld() + m_shift - fromBullet(m_rbB.getCenterOfMassPosition());
    int at = 0;
    for (const Row& row : m_rows) {
        const bool turning = row.direction == Vec2{};
        info->m_J1linearAxis[at] = toBullet(row.direction.x);
        info->m_J1linearAxis[at + 1] = toBullet(row.direction.y);
        info->m_J1angularAxis[at + 2] = toBullet(turning ? 1 : cross(firstArm, row.direction));
        info->m_J2linearAxis[at] = toBullet(-row.direction.x);
        info->m_J2linearAxis[at + 1] = toBullet(-row.direction.y);
        info->m_J2angularAxis[at + 2] = toBullet(turning ? -1 : -cross(secondArm, row.direction));
        info->m_constraintError[at] = toBullet(row.speed);
        info->m_lowerLimit[at] = toBullet(row.minImpulse);
        info->m_upperLimit[at] = toBullet(row.maxImpulse);
        at += info->rowskip;
    }
}

void PlanarJoint::keepImpulse(std::size_t row, btScalar impulse) {
    // A line of welds that is warm-started with its full impulses never stops swinging, so they are scaled
    // down.
    m_impulses[row] = isStrained() && std::holds_alternative<Fixed>(m_joint.kind) ? 0.93F * impulse : impulse;
}

void PlanarJoint::addRows(const Hinge& hinge) {
    if (hinge.motor) {
        const double most = hinge.motor->maxTorque * m_seconds;
        m_rows.push_back({.speed = hinge.motor->speed, .minImpulse = -most, .maxImpulse = most});
    }
    if (hinge.limits) {
        m_rows.push_back(limiting({}, angle() - hinge.limits->lower, 1));
        m_rows.push_back(limiting({}, hinge.limits->upper - angle(), -1));
    }
    addPin();
}

void PlanarJoint::addRows(const Distance& distance) {
    const double stretch = length(apart()) - m_joint.length;
    m_rows.push_back(distance.slack ? limiting(axis(), -stretch, -1) : holding(axis(), stretch));
}

// Implicit Euler, as a soft constraint: no stiffness can make it explode.
void PlanarJoint::addRows(const Spring& spring) {
    const double resistance = spring.damping + m_seconds * spring.stiffness;
    if (resistance > 0)
        m_rows.push_back({.direction = axis(),
                          .speed = (m_joint.length - length(apart())) * spring.stiffness / resistance,
                          .softness = 1 / (m_seconds * resistance)});
}

// A weld holds every point, so it may be pinned at any. Bullet solves one row at a time, and rows that
// disturb each other leave a line of welds limp. These three do not: the pin is at the mean of
// the two centres, weighted by inverse inertia, and its rows run along and across the line between them.
void PlanarJoint::addRows(const Fixed& /*fixed*/) {
    const Vec2 first = fromBullet(m_rbA.getCenterOfMassPosition());
    const Vec2 second = fromBullet(m_rbB.getCenterOfMassPosition());
    const double firstWeight = m_rbA.getInvInertiaTensorWorld()[2][2];
    const double secondWeight = m_rbB.getInvInertiaTensorWorld()[2][2];
    const bool bothTurn = firstWeight > 0 && secondWeight > 0;
    m_shift = lerp(first, second, secondWeight > 0 ? secondWeight / (firstWeight + secondWeight) : 0) -
              m_joint.first.inWorld();

    const Vec2 along = bothTurn && distance(first, second) > skin ? normalised(second - first) : Vec2{1, 0};
    const Vec2 error = apart() + perpendicular(m_shift) * angle();
    m_rows.push_back(holding({}, angle()));
    for (const Vec2 direction : {along, perpendicular(along)})
        m_rows.push_back(holding(direction, dot(error, direction)));
}

void PlanarJoint::addPin() {
    const Vec2 error = apart();
    m_rows.push_back(holding({1, 0}, error.x));
    m_rows.push_back(holding({0, 1}, error.y));
}

PlanarJoint::Row PlanarJoint::holding(Vec2 direction, double error) const {
    const double correction = isStrained()                                  ? strainedCorrection
                              : std::holds_alternative<Fixed>(m_joint.kind) ? weldCorrection
                                                                            : defaultCorrection;
    return {direction, std::clamp(-correction * error / m_seconds, -maxCorrectionSpeed, maxCorrectionSpeed)};
}

PlanarJoint::Row PlanarJoint::limiting(Vec2 direction, double room, double sign) const {
    Row row = room > 0 ? Row{direction, -sign * room / m_seconds} : holding(direction, sign * room);
    (sign > 0 ? row.minImpulse : row.maxImpulse) = 0;
    return row;
}

} // namespace tumblegrid::physics::bullet
