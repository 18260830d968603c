#pragma once

#include "libpuzzle/base/vec2.hpp"

#include <algorithm>

namespace tumblegrid::inline puzzle {

/// An axis-aligned rectangle, given by its lowest and its highest coordinates.
struct Rect {
    Vec2 min;
    Vec2 max;

    static constexpr Rect at(Vec2 corner, Vec2 size) { return {corner, corner + size}; }
    static constexpr Rect around(Vec2 centre, Vec2 size) { return {centre - size / 2, centre + size / 2}; }

    constexpr double width() const { return max.x - min.x; }
    constexpr double height() const { return max.y - min.y; }
    constexpr Vec2 size() const { return max - min; }
    constexpr Vec2 centre() const { return (min + max) / 2; }

    constexpr bool contains(Vec2 point) const {
        return point.x >= min.x && point.x <= max.x && point.y >= min.y && point.y <= max.y;
    }
    constexpr bool contains(const Rect& other) const { return contains(other.min) && contains(other.max); }

    /// Rectangles that only touch do not overlap.
    constexpr bool overlaps(const Rect& other) const {
        return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y && other.min.y < max.y;
    }

    constexpr Rect moved(Vec2 by) const { return {min + by, max + by}; }
    constexpr Rect grown(double margin) const {
        return {min - Vec2{margin, margin}, max + Vec2{margin, margin}};
    }
    constexpr Rect including(Vec2 point) const {
        return {{std::min(min.x, point.x), std::min(min.y, point.y)},
                {std::max(max.x, point.x), std::max(max.y, point.y)}};
    }
    constexpr Rect including(const Rect& other) const { return including(other.min).including(other.max); }

    constexpr bool operator==(const Rect&) const = default;
};

} // namespace tumblegrid::inline puzzle
