#pragma once

#include "libpuzzle/base/polygon.hpp"

#include <variant>
#include <vector>

/// Planar rigid bodies, on any engine. Lengths are cells, y is up, angles are radians anticlockwise, time is
/// seconds, and one square cell has a mass of 1 unless a body says otherwise.
namespace tumblegrid::physics {

/// Every shape has a collision margin, or skin, this thick, so bodies rest one to two skins apart. Queries
/// ignore it.
inline constexpr double skin = 0.01;

/// Engines cannot be trusted with a solid shape thinner than this, so it is refused.
inline constexpr double minThickness = 0.04;

struct Box {
    Vec2 size{1, 1};
    Pose pose; ///< Of its centre.

    static Box covering(const Rect& rect) { return {rect.size(), {rect.centre()}}; }
};

struct Circle {
    double radius = 0.5;
    Vec2 centre;
};

/// Everything within `radius` of a line segment.
struct Capsule {
    Vec2 from;
    Vec2 to;
    double radius = 0.5;
};

/// The convex hull of any number of points, in any order. Corners within two skins become one.
struct Convex {
    Polygon points;
};

/// A polygon that may be concave, in either direction. Its sides must not cross.
struct Outline {
    Polygon points;
};

/// Everything behind a line, up to `reach` from `point`. Not for dynamic bodies.
struct HalfPlane {
    static constexpr double defaultReach = 500;

    Vec2 point;
    Vec2 normal{0, 1}; ///< Points out of the solid.
    double reach = defaultReach;
};

/// Terrain with no seams to catch on. It is solid from one side: from above, if the points run left to
/// right. Not for dynamic bodies.
struct Chain {
    std::vector<Vec2> points;
};

/// A shape in its body's own coordinates.
using Geometry = std::variant<Box, Circle, Capsule, Convex, Outline, HalfPlane, Chain>;

/// The boundary, anticlockwise, with curves as short sides. A chain gives its points as they are.
Polygon outlineOf(const Geometry& geometry);

/// Returns the polygon without the corners that are within two skins of the one before, or nearly in line
/// with their neighbours.
Polygon simplified(Polygon polygon);

/// Returns the hull, anticlockwise and simplified.
Polygon convexHull(Polygon points);

/// The least distance between two parallel lines that hold a convex polygon. Zero if it has no area.
double thickness(const Polygon& convex);

} // namespace tumblegrid::physics
