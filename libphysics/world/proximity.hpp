#pragma once

#include "libphysics/world/part.hpp"

#include <algorithm>
#include <optional>

/// The gap between two parts, and its direction. Both parts must be in the same coordinates.
namespace tumblegrid::physics {

struct Separation {
    double gap = 0; ///< Negative if they overlap. Between two polygons' corners it is less than the distance.
    Vec2 normal;    ///< From the second part towards the first.
};

/// The side of a polygon or segment that another part is furthest outside.
struct SideGap {
    int side = 0;
    double gap = 0;
};

/// How far `other` is outside the line of one side.
inline double gapBeyond(const Part& part, int side, const Part& other) {
    const Vec2 normal = part.normal[side];
    double least = dot(normal, other.corner[0]);
    for (int i = 1; i < other.count; ++i)
        least = std::min(least, dot(normal, other.corner[i]));
    return least - dot(normal, part.corner[side]) - other.radius;
}

SideGap widestGap(const Part& part, const Part& other);

Separation separation(const Part& first, const Part& second);

/// Whether to ignore a contact that would push `other` along `push`, because `segment` is a chain's segment
/// and the contact is from behind or at a seam. It is for engines whose segments have two sides and two ends.
bool letsThrough(const Part& segment, const Part& other, Vec2 push);

struct Impact {
    double fraction = 0;
    Vec2 point;  ///< On the obstacle.
    Vec2 normal; ///< Out of the obstacle.
};

/// Slides a part until it is `clearance` from an obstacle, as World::sweep describes.
std::optional<Impact> slide(const Part& moving, Vec2 displacement, const Part& obstacle, double clearance);

} // namespace tumblegrid::physics
