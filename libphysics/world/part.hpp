#pragma once

#include "libphysics/world/geometry.hpp"

#include <array>
#include <cstddef>
#include <span>
#include <vector>

namespace tumblegrid::physics {

/// The only kind of shape that engines and queries see. Every Geometry is made of these.
/// One corner makes a circle, two a segment of a chain, and more a convex polygon, anticlockwise.
struct Part {
    static constexpr int maxCorners = 8;

    int count = 0;
    int collider = 0;  ///< Which of its body's colliders it came from.
    double radius = 0; ///< Of a circle.
    Rect bounds;
    std::array<Vec2, maxCorners> corner{};
    std::array<Vec2, maxCorners> normal{}; ///< The outward normal of the side from each corner to the next.
    Vec2 before;                           ///< For a segment, the chain's points before and after it.
    Vec2 after;

    static Part circle(Vec2 centre, double radius);
    static Part polygon(std::span<const Vec2> corners);

    bool isCircle() const { return count == 1; }
    /// A segment is solid only from the side of its first normal.
    bool isSegment() const { return count == 2; }

    std::span<const Vec2> corners() const { return {corner.data(), static_cast<std::size_t>(count)}; }
    int next(int index) const { return index + 1 == count ? 0 : index + 1; }
    /// The mean of the corners, which is inside.
    Vec2 middle() const;
    /// How far the furthest corner is from the origin.
    double reach() const;

    /// Sets this part to `local`, turned and then moved. This part must already be a copy of `local`, at any
    /// pose.
    void place(const Part& local, Rotation turn, Vec2 position);
};

/// Splits a shape into convex parts. Throws InputError for a shape that is too thin or crosses itself.
std::vector<Part> partsOf(const Geometry& geometry);

std::vector<Part> placed(std::vector<Part> parts, const Pose& pose);

/// There must be at least one part.
Rect boundsOf(std::span<const Part> parts);

} // namespace tumblegrid::physics
