#include "libphysics/world/records.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/overloaded.hpp"
#include "libpuzzle/base/translate.hpp"

namespace tumblegrid::physics {
namespace {

MassProperties polygonMass(const Polygon& outline) {
    const Vec2 centre = centroid(outline);
    double inertia = 0;
    Vec2 a = outline.back() - centre;
    for (const Vec2 corner : outline) {
        const Vec2 b = corner - centre;
        inertia += cross(a, b) * (dot(a, a) + dot(a, b) + dot(b, b)) / 12;
        a = b;
    }
    return {area(outline), centre, inertia};
}

MassProperties capsuleMass(const Capsule& capsule) {
    const double radius = capsule.radius;
    const double span = distance(capsule.from, capsule.to);
    const double ends = std::numbers::pi * radius * radius;
    const double middle = 2 * radius * span;
    const double halfDiscCentre = 4 * radius / (3 * std::numbers::pi);
    return {ends + middle, (capsule.from + capsule.to) / 2,
            ends * (radius * radius / 2 + span * span / 4 + span * halfDiscCentre) +
                middle * (4 * radius * radius + span * span) / 12};
}

MassProperties shapeMass(const Geometry& geometry) {
    const Overloaded cases{
        [](const Circle& circle) { return capsuleMass({circle.centre, circle.centre, circle.radius}); },
        [](const Capsule& capsule) { return capsuleMass(capsule); },
        [&](const auto&) { return polygonMass(outlineOf(geometry)); }};
    return std::visit(cases, geometry);
}

MassProperties combined(const MassProperties& a, const MassProperties& b) {
    const double mass = a.mass + b.mass;
    const Vec2 apart = b.centre - a.centre;
    return {mass, a.centre + apart * (b.mass / mass),
            a.inertia + b.inertia + dot(apart, apart) * a.mass * b.mass / mass};
}

/// Computes the mass from the true shapes, not their parts, so that it is the same on every engine. All zero
/// unless the body is dynamic.
MassProperties massOf(const BodyDef& def) {
    MassProperties whole;
    if (def.kind != BodyKind::Dynamic)
        return whole;
    for (const Collider& collider : def.colliders)
        whole = combined(whole, shapeMass(collider.geometry));
    const double mass = def.mass.value_or(whole.mass);
    return {mass, whole.centre, whole.inertia * mass / whole.mass};
}

void requireValid(const BodyDef& def) {
    if (def.colliders.empty())
        throw InputError(tr("a body needs at least one shape"));
    if (def.mass && !(*def.mass > 0))
        throw InputError(tr("a mass must be above zero"));
    if (def.filter.group < 0 || def.filter.group >= groupCount)
        throw InputError(tr("a collision group must be from 0 to 31"));
    for (const Collider& collider : def.colliders)
        if (def.kind == BodyKind::Dynamic && (std::holds_alternative<HalfPlane>(collider.geometry) ||
                                              std::holds_alternative<Chain>(collider.geometry)))
            throw InputError(
                tr("a half-plane or a chain has no mass, so its body must be static or kinematic"));
}

void placeParts(BodyRecord& body, Rotation turn) {
    for (std::size_t i = 0; i < body.parts.size(); ++i)
        body.worldParts[i].place(body.parts[i], turn, body.frame.position);
    body.bounds = boundsOf(body.worldParts);
}

} // namespace

BodyRecord::BodyRecord(BodyDef definition) : def(std::move(definition)) {
    requireValid(def);
    for (int i = 0; i < std::ssize(def.colliders); ++i)
        for (Part& part : partsOf(def.colliders[i].geometry)) {
            part.collider = i;
            parts.push_back(part);
        }
    mass = massOf(def);
    parts = placed(std::move(parts), {-mass.centre});
    for (const Part& part : parts)
        reach = std::max(reach, part.reach());
    worldParts = parts;
    setPose(def.pose);
}

void BodyRecord::setPose(const Pose& pose) {
    state.pose = pose;
    frame = frameAt(pose);
    placeParts(*this, Rotation::of(pose.angle));
}

void BodyRecord::setFrame(const Pose& newFrame) {
    const Rotation turn = Rotation::of(newFrame.angle);
    frame = newFrame;
    state.pose = {frame.position - turn(mass.centre), frame.angle};
    placeParts(*this, turn);
}

bool BodyRecord::isJoinedTo(const BodyRecord& other) const {
    return std::ranges::any_of(joints, [&](const JointRecord* joint) {
        return joint->first.body == &other || joint->second.body == &other;
    });
}

JointRecord::JointRecord(const JointDef& def, const BodyRecord& firstBody, const BodyRecord* secondBody)
    : kind(def.kind), first{&firstBody, firstBody.state.pose.toLocal(def.anchor)},
      second{secondBody, def.secondAnchor.value_or(def.anchor)}, restAngle(first.angle() - second.angle()) {
    const Overloaded askedLength{[](const Distance& joint) { return joint.length; },
                                 [](const Spring& joint) { return joint.length; },
                                 [](const auto&) { return std::optional<double>(); }};
    length = std::max(skin, std::visit(askedLength, kind).value_or(distance(def.anchor, second.anchor)));
    if (secondBody != nullptr)
        second.anchor = secondBody->state.pose.toLocal(second.anchor);
}

} // namespace tumblegrid::physics
