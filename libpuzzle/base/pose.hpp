#pragma once

#include "libpuzzle/base/vec2.hpp"

#include <numbers>

namespace tumblegrid::inline puzzle {

inline constexpr double quarterTurn = std::numbers::pi / 2;

/// A turn about the origin, from the x axis towards the y axis.
struct Rotation {
    double cos = 1;
    double sin = 0;

    /// The rotation by an angle. It uses plain arithmetic only, so every platform gets the same bits, and it
    /// is exact at whole quarter turns.
    static Rotation of(double radians);

    constexpr Vec2 operator()(Vec2 v) const { return {cos * v.x - sin * v.y, sin * v.x + cos * v.y}; }
    constexpr Rotation inverse() const { return {cos, -sin}; }
};

/// Where something lies: turned by `angle` radians about its own origin, then moved to `position`.
struct Pose {
    Vec2 position;
    double angle = 0;

    Vec2 toWorld(Vec2 local) const { return position + Rotation::of(angle)(local); }
    Vec2 toLocal(Vec2 world) const { return Rotation::of(angle).inverse()(world - position); }

    bool operator==(const Pose&) const = default;
};

/// The shortest turn from one angle to another, between -pi and pi.
double angleBetween(double from, double to);

/// Interpolates between two poses, turning the short way round.
Pose lerp(const Pose& from, const Pose& to, double fraction);

} // namespace tumblegrid::inline puzzle
