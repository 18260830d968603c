#include "libphysics/world/mass.hpp"

#include "libpuzzle/base/overloaded.hpp"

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

} // namespace

MassProperties massOf(const BodyDef& def) {
    MassProperties whole;
    if (def.kind != BodyKind::Dynamic)
        return whole;
    for (const Collider& collider : def.colliders)
        whole = combined(whole, shapeMass(collider.geometry));
    const double mass = def.mass.value_or(whole.mass);
    return {mass, whole.centre, whole.inertia * mass / whole.mass};
}

} // namespace tumblegrid::physics
