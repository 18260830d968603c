#include "libphysics/world/geometry.hpp"

#include "libpuzzle/base/overloaded.hpp"

#include <limits>
#include <tuple>

namespace tumblegrid::physics {
namespace {

constexpr int sidesPerHalfTurn = 20;

void appendHalfCircle(Polygon& outline, Vec2 centre, Vec2 start, int corners) {
    for (int i = 0; i < corners; ++i)
        outline.push_back(centre + Rotation::of(2 * quarterTurn * i / sidesPerHalfTurn)(start));
}

Polygon capsuleOutline(const Capsule& capsule) {
    const bool round = capsule.from == capsule.to;
    const Vec2 along = round ? Vec2{0, 1} : normalised(capsule.to - capsule.from);
    const Vec2 side = perpendicular(along) * capsule.radius;
    const int corners = round ? sidesPerHalfTurn : sidesPerHalfTurn + 1;
    Polygon outline;
    appendHalfCircle(outline, capsule.to, -side, corners);
    appendHalfCircle(outline, capsule.from, side, corners);
    return outline;
}

Polygon halfPlaneOutline(const HalfPlane& plane) {
    const Vec2 down = normalised(plane.normal) * -plane.reach;
    const Vec2 right = perpendicular(down);
    return {plane.point + right, plane.point - right, plane.point - right + down, plane.point + right + down};
}

/// Andrew's monotone chain: the lower side from left to right, then the upper side back.
Polygon exactHull(Polygon points) {
    std::ranges::sort(points, {}, [](Vec2 point) { return std::tuple(point.x, point.y); });
    Polygon hull;
    for (int side = 0; side < 2 && !points.empty(); ++side) {
        const std::size_t start = hull.size();
        for (const Vec2 point : points) {
            while (hull.size() >= start + 2 && cross(hull.back() - hull.end()[-2], point - hull.back()) <= 0)
                hull.pop_back();
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

} // namespace

Polygon outlineOf(const Geometry& geometry) {
    const Overloaded cases{
        [](const Box& box) { return transformed(corners(Rect::around({}, box.size)), box.pose); },
        [](const Circle& circle) { return capsuleOutline({circle.centre, circle.centre, circle.radius}); },
        [](const Capsule& capsule) { return capsuleOutline(capsule); },
        [](const Convex& convex) { return convexHull(convex.points); },
        [](const Outline& outline) {
            const Polygon& points = outline.points;
            return signedArea(points) >= 0 ? points : Polygon(points.rbegin(), points.rend());
        },
        [](const HalfPlane& plane) { return halfPlaneOutline(plane); },
        [](const Chain& chain) { return chain.points; }};
    return std::visit(cases, geometry);
}

Polygon simplified(Polygon polygon) {
    // At a corner that is almost straight, an engine may clip against the wrong side and find no contact.
    constexpr double inLine = 0.4 * skin;
    for (std::size_t i = 0, kept = 0; polygon.size() > 2 && kept < polygon.size(); i %= polygon.size()) {
        const Vec2 before = polygon[(i + polygon.size() - 1) % polygon.size()];
        const Vec2 across = polygon[(i + 1) % polygon.size()] - before;
        const Vec2 out = polygon[i] - before;
        if (length(out) < 2 * skin || std::abs(cross(out, across)) <= inLine * length(across)) {
            polygon.erase(polygon.begin() + static_cast<std::ptrdiff_t>(i));
            kept = 0;
        } else {
            ++i;
            ++kept;
        }
    }
    return polygon;
}

Polygon convexHull(Polygon points) {
    return simplified(exactHull(std::move(points)));
}

double thickness(const Polygon& convex) {
    if (convex.size() < 3)
        return 0;
    double least = std::numeric_limits<double>::infinity();
    Vec2 previous = convex.back();
    for (const Vec2 corner : convex) {
        const Vec2 along = normalised(corner - previous);
        double furthest = 0;
        for (const Vec2 other : convex)
            furthest = std::max(furthest, std::abs(cross(along, other - corner)));
        if (corner != previous)
            least = std::min(least, furthest);
        previous = corner;
    }
    return std::isfinite(least) ? least : 0;
}

} // namespace tumblegrid::physics
