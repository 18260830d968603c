#include "libphysics/sandbox/hand.hpp"

namespace tumblegrid::physics {
namespace {

constexpr double lagSeconds = 0.05;
constexpr double topSpeed = 70;
/// Enough to throw hard, and too little to crush a body through the floor.
constexpr double topAcceleration = 900;
constexpr double swingDamping = 6;

/// The impulse at the end of `arm` that changes that point's velocity by `change`.
Vec2 impulseFor(const MassProperties& body, Vec2 arm, Vec2 change) {
    // Along the arm the whole mass resists. Across it, the body also gives way by turning.
    const Vec2 across = perpendicular(normalised(arm));
    const double massAcross = 1 / (1 / body.mass + dot(arm, arm) / body.inertia);
    return change * body.mass + across * (dot(change, across) * (massAcross - body.mass));
}

} // namespace

Hand::Hand(World& world, BodyId body, Vec2 pointer)
    : m_body(body), m_kind(world.def(body).kind), m_grip(world.state(body).pose.toLocal(pointer)),
      m_pointer(pointer) {
    if (m_kind == BodyKind::Static)
        world.setKind(body, BodyKind::Kinematic);
}

void Hand::pull(World& world) const {
    const BodyState state = world.state(m_body);
    const Vec2 held = state.pose.toWorld(m_grip);
    const Vec2 wanted = dragVelocity(held, m_pointer, lagSeconds, topSpeed);
    if (m_kind != BodyKind::Dynamic) {
        world.setVelocity(m_body, {wanted});
        return;
    }
    const double seconds = world.settings().stepSeconds();
    world.setVelocity(m_body, {state.velocity.linear, state.velocity.angular / (1 + swingDamping * seconds)});
    const MassProperties& mass = world.massProperties(m_body);
    const Vec2 impulse =
        impulseFor(mass, held - world.centreOfMass(m_body), wanted - world.velocityAt(m_body, held));
    world.applyImpulse(m_body, capped(impulse, mass.mass * topAcceleration * seconds), held);
}

void Hand::carry(World& world) const {
    const Pose pose = world.state(m_body).pose;
    world.setPose(m_body, {Drag(pose.position, pose.toWorld(m_grip)).target(m_pointer), pose.angle});
    world.setVelocity(m_body, {});
}

void Hand::letGo(World& world) const {
    if (m_kind != BodyKind::Dynamic)
        world.setVelocity(m_body, {});
    world.setKind(m_body, m_kind);
}

} // namespace tumblegrid::physics
