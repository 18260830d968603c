#pragma once

#include "libpuzzle/base/pose.hpp"
#include "libpuzzle/base/rect.hpp"

#include <vector>

namespace tumblegrid::inline puzzle {

/// Corners in order; the last joins the first.
using Polygon = std::vector<Vec2>;

/// The four corners, with a positive signed area.
Polygon corners(const Rect& rect);

/// Positive when the corners run from the x axis towards the y axis: anticlockwise, if y is up.
double signedArea(const Polygon& polygon);
double area(const Polygon& polygon);

/// The centre of mass. The polygon must have an area.
Vec2 centroid(const Polygon& polygon);

/// The bounding box. The polygon must not be empty.
Rect bounds(const Polygon& polygon);

/// Works for concave outlines too.
bool contains(const Polygon& polygon, Vec2 point);

Polygon transformed(Polygon polygon, const Pose& pose);

/// The part of a convex polygon where dot(normal, point) <= limit. Empty if there is none.
Polygon clipped(const Polygon& convex, Vec2 normal, double limit);

} // namespace tumblegrid::inline puzzle
