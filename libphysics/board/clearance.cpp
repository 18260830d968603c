#include "libphysics/board/clearance.hpp"

#include "libphysics/scene/solid_parts.hpp"

namespace tumblegrid::physics {

Clearance::Clearance(const World& world, const Form& form, BodyId self)
    : m_world(world), m_colliders(collidersOf(form, {slimming, slimming})), m_filter{.ignored = self} {}

std::optional<Overlap> Clearance::deepestOverlap(const Pose& pose) const {
    std::optional<Overlap> deepest;
    for (const Collider& part : m_colliders)
        for (const Overlap& overlap : m_world.overlaps(part.geometry, pose, m_filter))
            if (!deepest || overlap.depth > deepest->depth)
                deepest = overlap;
    return deepest;
}

bool Clearance::fits(const Pose& pose) const {
    const auto overlap = deepestOverlap(pose);
    return !overlap || overlap->depth <= overlapLimit;
}

std::optional<Pose> Clearance::cleared(Pose pose, Vec2 slack) const {
    constexpr int tries = 4;
    constexpr double margin = 0.002;
    const Vec2 start = pose.position;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const auto overlap = deepestOverlap(pose);
        if (!overlap)
            return pose;
        pose.position += overlap->normal * (overlap->depth + margin);
        const Vec2 moved = pose.position - start;
        if (length(moved) > slack.x || moved.y > slack.y + 1e-9)
            break;
    }
    return std::nullopt;
}

Clearance::Stop Clearance::slide(const Pose& from, Vec2 displacement) const {
    constexpr double gap = slimming; // Stops where the piece's real sides, without the slimming, would touch.
    const double wanted = length(displacement);
    if (wanted == 0)
        return {from};
    const Vec2 way = displacement / wanted;
    std::optional<Hit> first;
    for (const Collider& part : m_colliders) {
        const auto hit = m_world.sweep(part.geometry, from, way * (wanted + gap), m_filter);
        if (hit && (!first || hit->fraction < first->fraction))
            first = hit;
    }
    const double travel = first ? std::max(0.0, first->fraction * (wanted + gap) - gap) : wanted;
    return {{from.position + way * travel, from.angle}, first};
}

Clearance::Stop Clearance::fall(Pose from, double distance) const {
    constexpr int maxSlips = 3;
    const double bottom = from.position.y - distance;
    for (int slips = 0;; ++slips) {
        const Stop stop = slide(from, {0, bottom - from.position.y});
        const auto past = stop.hit && slips < maxSlips ? slip(stop.pose) : std::nullopt;
        if (!past)
            return stop;
        from = *past;
    }
}

std::optional<Pose> Clearance::slip(const Pose& caught) const {
    constexpr double worthwhileFall = 0.4;
    for (const double aside : {0.03, -0.03, 0.06, -0.06, 0.09, -0.09, 0.12, -0.12}) {
        const Pose pose{caught.position + Vec2{aside, 0}, caught.angle};
        if (!slide(pose, {0, -worthwhileFall}).hit && !deepestOverlap(pose))
            return pose;
    }
    return std::nullopt;
}

} // namespace tumblegrid::physics
