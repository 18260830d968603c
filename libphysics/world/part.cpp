#include "libphysics/world/part.hpp"

#include "libphysics/world/decomposition.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/overloaded.hpp"
#include "libpuzzle/base/translate.hpp"

namespace tumblegrid::physics {
namespace {

Rect boundsOfCorners(const Part& part) {
    Rect box{part.corner[0], part.corner[0]};
    for (const Vec2 corner : part.corners())
        box = box.including(corner);
    return box.grown(part.radius);
}

void requireThickness(double size) {
    // Written so that NaN fails, and so that a shape of just the least thickness survives rounding.
    if (!(size >= minThickness - 1e-9))
        throw InputError(tr("the shape is too thin: it must be at least 0.04 thick"));
}

std::vector<Part> polygonParts(const Polygon& outline) {
    if (outline.size() <= Part::maxCorners && isConvex(outline))
        return {Part::polygon(outline)};
    std::vector<Part> parts;
    for (const Polygon& piece : convexPieces(outline, Part::maxCorners))
        if (const Polygon corners = simplified(piece); corners.size() >= 3)
            parts.push_back(Part::polygon(corners));
    requireThickness(parts.empty() ? 0 : minThickness);
    return parts;
}

std::vector<Part> convexParts(const Polygon& convex) {
    requireThickness(thickness(convex));
    return polygonParts(convex);
}

std::vector<Part> outlineParts(const Polygon& outline) {
    if (crossesItself(outline))
        throw InputError(tr("the outline's sides cross or touch each other"));
    requireThickness(thickness(convexHull(outline)));
    return polygonParts(outline);
}

std::vector<Part> capsuleParts(const Capsule& capsule) {
    requireThickness(2 * capsule.radius);
    std::vector parts{Part::circle(capsule.from, capsule.radius)};
    if (distance(capsule.from, capsule.to) < skin)
        return parts;
    const Vec2 side = perpendicular(normalised(capsule.to - capsule.from)) * capsule.radius;
    parts.push_back(Part::circle(capsule.to, capsule.radius));
    parts.push_back(Part::polygon(
        std::array{capsule.from - side, capsule.to - side, capsule.to + side, capsule.from + side}));
    return parts;
}

/// Each segment runs backwards, as the top side of an anticlockwise polygon does.
std::vector<Part> chainParts(const std::vector<Vec2>& points) {
    if (points.size() < 2)
        throw InputError(tr("a chain needs at least two points"));
    std::vector<Part> parts;
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        const Vec2 along = points[i + 1] - points[i];
        if (!(length(along) >= 2 * skin))
            throw InputError(tr("the points of a chain must be at least 0.02 apart"));
        Part& segment = parts.emplace_back(Part::polygon(std::array{points[i + 1], points[i]}));
        segment.before = i + 2 < points.size() ? points[i + 2] : points[i + 1] + along;
        segment.after = i > 0 ? points[i - 1] : points[i] - along;
    }
    return parts;
}

} // namespace

Part Part::circle(Vec2 centre, double radius) {
    Part part{.count = 1, .radius = radius, .corner = {centre}};
    part.bounds = boundsOfCorners(part);
    return part;
}

Part Part::polygon(std::span<const Vec2> corners) {
    Part part{.count = static_cast<int>(corners.size())};
    for (int i = 0; i < part.count; ++i) {
        part.corner[i] = corners[i];
        part.normal[i] = perpendicular(normalised(corners[i] - corners[part.next(i)]));
    }
    part.bounds = boundsOfCorners(part);
    return part;
}

Vec2 Part::middle() const {
    Vec2 sum;
    for (const Vec2 point : corners())
        sum += point;
    return sum / count;
}

double Part::reach() const {
    double squared = 0;
    for (const Vec2 point : corners())
        squared = std::max(squared, dot(point, point));
    return std::sqrt(squared);
}

void Part::place(const Part& local, Rotation turn, Vec2 position) {
    for (int i = 0; i < count; ++i) {
        corner[i] = position + turn(local.corner[i]);
        normal[i] = turn(local.normal[i]);
    }
    if (isSegment()) {
        before = position + turn(local.before);
        after = position + turn(local.after);
    }
    bounds = boundsOfCorners(*this);
}

std::vector<Part> partsOf(const Geometry& geometry) {
    const Overloaded cases{
        [](const Circle& circle) { return capsuleParts({circle.centre, circle.centre, circle.radius}); },
        [](const Capsule& capsule) { return capsuleParts(capsule); },
        [](const Chain& chain) { return chainParts(chain.points); },
        [&](const Outline&) { return outlineParts(simplified(outlineOf(geometry))); },
        [&](const Box& box) {
            requireThickness(std::min(box.size.x, box.size.y));
            return std::vector{Part::polygon(outlineOf(geometry))};
        },
        [&](const auto&) { return convexParts(outlineOf(geometry)); }};
    return std::visit(cases, geometry);
}

std::vector<Part> placed(std::vector<Part> parts, const Pose& pose) {
    const Rotation turn = Rotation::of(pose.angle);
    for (Part& part : parts)
        part.place(part, turn, pose.position);
    return parts;
}

Rect boundsOf(std::span<const Part> parts) {
    Rect box = parts.front().bounds;
    for (const Part& part : parts)
        box = box.including(part.bounds);
    return box;
}

} // namespace tumblegrid::physics
