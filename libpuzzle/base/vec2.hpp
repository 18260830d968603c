#pragma once

#include <cmath>

namespace tumblegrid::inline puzzle {

/// A point or a direction in the plane.
struct Vec2 {
    double x = 0;
    double y = 0;

    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
    constexpr Vec2 operator/(double divisor) const { return {x / divisor, y / divisor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
    constexpr bool operator==(const Vec2&) const = default;
};

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
constexpr Vec2 lerp(Vec2 from, Vec2 to, double fraction) {
    return from + (to - from) * fraction;
}

/// A quarter turn from the x axis towards the y axis.
constexpr Vec2 perpendicular(Vec2 v) {
    return {-v.y, v.x};
}

inline double length(Vec2 v) {
    return std::sqrt(dot(v, v));
}
inline double distance(Vec2 a, Vec2 b) {
    return length(b - a);
}

/// The same direction at length one. Zero stays zero.
inline Vec2 normalised(Vec2 v) {
    const double size = length(v);
    return size > 0 ? v / size : v;
}

/// The same direction, no longer than `limit`.
inline Vec2 capped(Vec2 v, double limit) {
    const double size = length(v);
    return size > limit ? v * (limit / size) : v;
}

} // namespace tumblegrid::inline puzzle
