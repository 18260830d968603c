#include "libphysics/backends/bullet/manifold.hpp"

#include "libphysics/world/proximity.hpp"

#include <cstdint>

namespace tumblegrid::physics::bullet {
namespace {

/// One side must be better than the other by this much to be chosen, so that the choice does not flicker from
/// step to step.
constexpr double preference = 0.001;

Manifold flipped(Manifold manifold) {
    manifold.normal = -manifold.normal;
    if (manifold.count == 2)
        std::swap(manifold.points[0], manifold.points[1]);
    return manifold;
}

Manifold circleOn(const Part& circle, const Part& other, double reach) {
    const auto [gap, normal] = separation(circle, other);
    if (gap > reach)
        return {};
    return {normal, 1, {Manifold::Point{circle.corner[0] - normal * (circle.radius + gap / 2), gap}}};
}

/// Makes a manifold by clipping the side of `part` that faces the given side of `base` to the length of that
/// side.
Manifold polygonOn(const Part& part, const Part& base, int side, double reach) {
    Manifold manifold{base.normal[side]};
    int facing = 0;
    for (int i = 1; i < part.count; ++i)
        if (dot(part.normal[i], manifold.normal) < dot(part.normal[facing], manifold.normal))
            facing = i;

    // Sides that face each other run in opposite directions.
    const Vec2 tangent = perpendicular(manifold.normal);
    const Vec2 from = part.corner[part.next(facing)];
    const Vec2 to = part.corner[facing];
    const double start = dot(from, tangent);
    const double span = dot(to, tangent) - start;
    const double low = std::max(start, dot(base.corner[side], tangent));
    const double high = std::min(start + span, dot(base.corner[base.next(side)], tangent));
    if (low > high || span <= 0)
        return {};

    for (const double along : {low, high}) {
        const Vec2 point = lerp(from, to, (along - start) / span);
        const double gap = dot(point - base.corner[side], manifold.normal);
        if (gap <= reach)
            manifold.points[manifold.count++] = {point - manifold.normal * (gap / 2), gap};
    }
    return manifold;
}

Manifold betweenPolygons(const Part& first, const Part& second, double reach) {
    const SideGap ofSecond = widestGap(second, first);
    if (ofSecond.gap > reach)
        return {};
    const SideGap ofFirst = widestGap(first, second);
    if (ofFirst.gap > reach)
        return {};
    const auto onFirst = [&] { return flipped(polygonOn(second, first, ofFirst.side, reach)); };
    if (ofFirst.gap > ofSecond.gap + preference)
        return onFirst();
    // Where the two are about as good, the preferred side may end short of the side that faces it.
    const Manifold manifold = polygonOn(first, second, ofSecond.side, reach);
    return manifold.count == 0 && ofFirst.gap > ofSecond.gap - preference ? onFirst() : manifold;
}

/// What lies at the end of a chain's segment, for a contact normal that leans towards that end.
enum class Seam : std::uint8_t {
    Ridge,     ///< A convex corner, which can push that way.
    Neighbour, ///< The next segment, which will push instead.
    Hollow     ///< A concave corner, which nothing can touch.
};

Seam seamFacing(const Part& segment, Vec2 push, double tolerance) {
    const Vec2 along = segment.corner[1] - segment.corner[0];
    const Vec2 onward = normalised(dot(push, along) > 0 ? segment.after - segment.corner[1]
                                                        : segment.before - segment.corner[0]);
    if (dot(onward, segment.normal[0]) > 0)
        return Seam::Hollow;
    return dot(push, onward) > tolerance ? Seam::Neighbour : Seam::Ridge;
}

/// Collides a part with a chain's segment. Only a convex corner may push in any direction but straight out,
/// which is why nothing catches on a chain's seams.
Manifold onSegment(const Part& part, const Part& segment, double reach) {
    if (dot(part.middle() - segment.corner[0], segment.normal[0]) < 0)
        return {};
    if (part.isCircle()) {
        const Manifold manifold = circleOn(part, segment, reach);
        const bool straightOut = std::abs(cross(manifold.normal, segment.normal[0])) < 1e-6;
        return straightOut || seamFacing(segment, manifold.normal, 1e-6) == Seam::Ridge ? manifold
                                                                                        : Manifold{};
    }
    const SideGap ofPart = widestGap(part, segment);
    if (ofPart.gap > reach)
        return {};
    if (ofPart.gap > gapBeyond(segment, 0, part) + preference) {
        const Seam seam = seamFacing(segment, -part.normal[ofPart.side], 0.1);
        if (seam != Seam::Hollow)
            return seam == Seam::Ridge ? flipped(polygonOn(segment, part, ofPart.side, reach)) : Manifold{};
    }
    return polygonOn(part, segment, 0, reach);
}

} // namespace

Manifold manifoldOf(const Part& first, const Part& second, double reach) {
    if (second.isSegment())
        return onSegment(first, second, reach);
    if (first.isSegment())
        return flipped(onSegment(second, first, reach));
    if (first.isCircle())
        return circleOn(first, second, reach);
    return second.isCircle() ? flipped(circleOn(second, first, reach))
                             : betweenPolygons(first, second, reach);
}

} // namespace tumblegrid::physics::bullet
