#include "libphysics/backends/box2d/conversion.hpp"

#include "libpuzzle/base/overloaded.hpp"

#include <bit>

namespace tumblegrid::physics::box2d {
namespace {

static_assert(Part::maxCorners <= b2_maxPolygonVertices);

/// To Box2D, skins that overlap at all are a firm contact. Pieces in neighbouring columns stand 1.6 skins
/// apart, so with whole skins they would hang on each other's corners.
constexpr double polygonSkin = 0.75 * skin;

b2BodyType typeOf(BodyKind kind) {
    if (kind == BodyKind::Static)
        return b2_staticBody;
    return kind == BodyKind::Kinematic ? b2_kinematicBody : b2_dynamicBody;
}

/// Box2D divides velocity by 1 + damping * step at each step.
float dampingFor(double rate, double seconds) {
    return toBox(std::expm1(rate * seconds) / seconds);
}

void addFixture(b2Body& body, const Part& part, const Material& material) {
    b2CircleShape circle;
    b2EdgeShape edge;
    b2PolygonShape polygon;
    b2FixtureDef def;
    if (part.isCircle()) {
        circle.m_p = toBox(part.corner[0]);
        circle.m_radius = toBox(part.radius + skin);
        def.shape = &circle;
    } else if (part.isSegment()) {
        edge.SetOneSided(toBox(part.before), toBox(part.corner[0]), toBox(part.corner[1]), toBox(part.after));
        def.shape = &edge;
    } else {
        // Filled directly: Set() would make the hull again in single precision, and abort on a sliver.
        polygon.m_count = part.count;
        polygon.m_centroid = toBox(part.middle());
        for (int i = 0; i < part.count; ++i) {
            polygon.m_vertices[i] = toBox(part.corner[i]);
            polygon.m_normals[i] = toBox(part.normal[i]);
        }
        polygon.m_radius = toBox(polygonSkin);
        def.shape = &polygon;
    }
    def.friction = toBox(material.friction);
    def.restitution = toBox(material.restitution);
    def.restitutionThreshold = toBox(bounceThreshold);
    body.CreateFixture(&def);
}

b2RevoluteJointDef hingeDef(const Hinge& hinge, double restAngle) {
    b2RevoluteJointDef def;
    def.referenceAngle = toBox(restAngle);
    if (hinge.limits) {
        def.enableLimit = true;
        def.lowerAngle = toBox(hinge.limits->lower);
        def.upperAngle = toBox(hinge.limits->upper);
    }
    if (hinge.motor) {
        def.enableMotor = true;
        def.motorSpeed = toBox(hinge.motor->speed);
        def.maxMotorTorque = toBox(hinge.motor->maxTorque);
    }
    return def;
}

b2DistanceJointDef distanceDef(const Distance& distance, double length) {
    b2DistanceJointDef def;
    def.length = def.maxLength = toBox(length);
    def.minLength = distance.slack ? 0 : def.length;
    return def;
}

b2DistanceJointDef springDef(const Spring& spring, double length) {
    b2DistanceJointDef def;
    def.length = toBox(length);
    def.stiffness = toBox(spring.stiffness);
    def.damping = toBox(spring.damping);
    return def;
}

b2WeldJointDef weldDef(double restAngle) {
    b2WeldJointDef def;
    def.referenceAngle = toBox(restAngle);
    return def;
}

/// Box2D measures angles of B against A, so our first body is its body B.
template <class Def>
b2Joint* create(b2World& world, Def def, b2Body& first, b2Vec2 onFirst, b2Body& second, b2Vec2 onSecond) {
    def.bodyA = &second;
    def.bodyB = &first;
    def.localAnchorA = onSecond;
    def.localAnchorB = onFirst;
    return world.CreateJoint(&def);
}

} // namespace

b2Body* makeBody(b2World& world, const BodyRecord& record, const WorldSettings& settings) {
    b2BodyDef def;
    def.type = typeOf(record.def.kind);
    def.position = toBox(record.frame.position);
    def.angle = toBox(record.frame.angle);
    def.linearDamping = dampingFor(record.def.damping.linear, settings.stepSeconds());
    def.angularDamping = dampingFor(record.def.damping.angular, settings.stepSeconds());
    def.fixedRotation = record.def.locks.rotation;
    def.gravityScale = record.def.gravity ? 1 : 0;
    def.userData.pointer = std::bit_cast<std::uintptr_t>(&record);

    b2Body* body = world.CreateBody(&def);
    for (const Part& part : record.parts)
        addFixture(*body, part, record.materialOf(part, settings));
    const b2MassData mass{toBox(record.mass.mass), {0, 0}, toBox(record.mass.inertia)};
    body->SetMassData(&mass);
    return body;
}

const BodyRecord& recordOf(b2Fixture& fixture) {
    return *std::bit_cast<const BodyRecord*>(fixture.GetBody()->GetUserData().pointer);
}

b2Joint* makeJoint(b2World& world, const JointRecord& joint, b2Body& first, b2Body& second) {
    const auto make = [&](const auto& def) {
        return create(world, def, first, toBox(joint.first.inFrame()), second, toBox(joint.second.inFrame()));
    };
    const Overloaded cases{
        [&](const Hinge& hinge) { return make(hingeDef(hinge, joint.restAngle)); },
        [&](const Distance& distance) { return make(distanceDef(distance, joint.length)); },
        [&](const Spring& spring) { return make(springDef(spring, joint.length)); },
        [&](const Fixed&) { return make(weldDef(joint.restAngle)); }};
    return std::visit(cases, joint.kind);
}

b2Joint* makeAxisLock(b2World& world, const Locks& locks, b2Body& body, b2Body& ground) {
    if (body.GetType() != b2_dynamicBody || (!locks.x && !locks.y))
        return nullptr;
    if (locks.x && locks.y)
        return create(world, b2RevoluteJointDef(), body, {0, 0}, ground, body.GetPosition());
    // A wheel joint with no spring lets a point slide along a line.
    b2WheelJointDef slider;
    slider.localAxisA = locks.x ? b2Vec2(0, 1) : b2Vec2(1, 0);
    return create(world, slider, body, {0, 0}, ground, body.GetPosition());
}

} // namespace tumblegrid::physics::box2d
