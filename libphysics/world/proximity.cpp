#include "libphysics/world/proximity.hpp"

#include <limits>

namespace tumblegrid::physics {
namespace {

constexpr double rounding = 1e-9;
constexpr double infinity = std::numeric_limits<double>::infinity();

/// When, and along which normal, a slide first meets its obstacle.
struct Entry {
    double fraction = 0;
    Vec2 normal;
};

Vec2 nearestOnLine(Vec2 from, Vec2 to, Vec2 point) {
    const Vec2 along = to - from;
    return from == to ? from
                      : from + along * std::clamp(dot(point - from, along) / dot(along, along), 0.0, 1.0);
}

Vec2 nearestOnBoundary(const Part& part, Vec2 point) {
    Vec2 best = part.corner[0];
    for (int i = 0; i < part.count; ++i) {
        const Vec2 candidate = nearestOnLine(part.corner[i], part.corner[part.next(i)], point);
        if (dot(candidate - point, candidate - point) < dot(best - point, best - point))
            best = candidate;
    }
    return best;
}

Separation circleSeparation(const Part& circle, const Part& other) {
    if (other.count > 2)
        if (const SideGap widest = widestGap(other, circle); widest.gap + circle.radius <= rounding)
            return {widest.gap, other.normal[widest.side]};
    const Vec2 away = circle.corner[0] - nearestOnBoundary(other, circle.corner[0]);
    const double size = length(away);
    const Vec2 anyWayOut = other.isCircle() ? Vec2{0, 1} : other.normal[0];
    return {size - circle.radius - other.radius, size > rounding ? away / size : anyWayOut};
}

/// Casts the circle's centre as a ray, against the obstacle grown by the circle: first its sides, then its
/// round corners.
std::optional<Entry> slideCircle(const Part& circle, Vec2 way, const Part& obstacle, double clearance) {
    if (const Separation start = circleSeparation(circle, obstacle); start.gap <= clearance + rounding)
        return dot(way, start.normal) < -rounding ? std::optional(Entry{0, start.normal}) : std::nullopt;

    const double reach = circle.radius + obstacle.radius + clearance;
    std::optional<Entry> first;
    const auto consider = [&](double fraction, Vec2 normal) {
        if (fraction >= 0 && fraction <= (first ? first->fraction : 1))
            first = {fraction, normal};
    };
    for (int i = 0; i < obstacle.count; ++i) {
        const Vec2 from = circle.corner[0] - obstacle.corner[i];
        if (const double closing = -dot(way, obstacle.normal[i]); closing > rounding) {
            const double fraction = (dot(from, obstacle.normal[i]) - reach) / closing;
            const Vec2 side = obstacle.corner[obstacle.next(i)] - obstacle.corner[i];
            const double along = dot(from + way * fraction, side);
            if (along >= -rounding && along <= dot(side, side) + rounding)
                consider(fraction, obstacle.normal[i]);
        }
        const double discriminant = reach * reach * dot(way, way) - cross(from, way) * cross(from, way);
        if (discriminant > rounding * rounding) {
            const double fraction = (-dot(from, way) - std::sqrt(discriminant)) / dot(way, way);
            consider(fraction, normalised(from + way * fraction));
        }
    }
    return first;
}

/// A swept separating axis test. Two polygons overlap while no side of either separates them, and each side
/// gives a span of time in which it does not.
std::optional<Entry> slidePolygon(const Part& moving, Vec2 way, const Part& obstacle, double clearance) {
    Entry entry{-infinity, {}};
    double exit = 1;
    const auto narrow = [&](double gap, Vec2 normal) {
        const double closing = -dot(way, normal);
        if (closing > rounding && gap / closing > entry.fraction)
            entry = {gap / closing, normal};
        else if (closing < -rounding)
            exit = std::min(exit, gap / closing);
        return closing > rounding || gap < -rounding;
    };
    for (int i = 0; i < obstacle.count; ++i)
        if (!narrow(gapBeyond(obstacle, i, moving) - clearance, obstacle.normal[i]))
            return std::nullopt;
    for (int i = 0; i < moving.count; ++i)
        if (!narrow(gapBeyond(moving, i, obstacle) - clearance, -moving.normal[i]))
            return std::nullopt;
    if (entry.fraction >= 0)
        return entry.fraction <= exit ? std::optional(entry) : std::nullopt;
    const Vec2 wayOut = separation(moving, obstacle).normal;
    return dot(way, wayOut) < -rounding ? std::optional(Entry{0, wayOut}) : std::nullopt;
}

/// Returns the contact point: the middle of the stretch that the two parts share, where each reaches furthest
/// towards the other.
Vec2 meetingPoint(const Part& moving, Vec2 moved, const Part& obstacle, Vec2 normal) {
    const Vec2 tangent = perpendicular(normal);
    double low = -infinity;
    double high = infinity;
    const auto narrow = [&](const Part& part, Vec2 offset, Vec2 towards) {
        const auto height = [&](Vec2 corner) { return dot(corner, towards); };
        const double top = height(std::ranges::max(part.corners(), {}, height));
        double least = infinity;
        double most = -infinity;
        for (const Vec2 corner : part.corners())
            if (height(corner) > top - 1e-6) {
                least = std::min(least, dot(corner + offset, tangent));
                most = std::max(most, dot(corner + offset, tangent));
            }
        low = std::max(low, least);
        high = std::min(high, most);
        return top + part.radius;
    };
    narrow(moving, moved, -normal);
    const double surface = narrow(obstacle, {}, normal);
    return normal * surface + tangent * ((low + high) / 2);
}

} // namespace

SideGap widestGap(const Part& part, const Part& other) {
    SideGap widest{0, -infinity};
    for (int i = 0; i < part.count; ++i)
        if (const double gap = gapBeyond(part, i, other); gap > widest.gap)
            widest = {i, gap};
    return widest;
}

Separation separation(const Part& first, const Part& second) {
    if (first.isCircle())
        return circleSeparation(first, second);
    if (second.isCircle()) {
        const Separation reversed = circleSeparation(second, first);
        return {reversed.gap, -reversed.normal};
    }
    const SideGap ofFirst = widestGap(first, second);
    const SideGap ofSecond = widestGap(second, first);
    return ofFirst.gap > ofSecond.gap ? Separation{ofFirst.gap, -first.normal[ofFirst.side]}
                                      : Separation{ofSecond.gap, second.normal[ofSecond.side]};
}

bool letsThrough(const Part& segment, const Part& other, Vec2 push) {
    constexpr double slight = 1e-4;
    if (!segment.isSegment())
        return false;
    const auto [from, to] = std::pair(segment.corner[0], segment.corner[1]);
    if (dot(other.middle() - from, segment.normal[0]) < 0 || dot(push, segment.normal[0]) < -slight)
        return true;
    const double lean = dot(push, normalised(to - from));
    const Vec2 onward = lean > 0 ? segment.after - to : segment.before - from;
    return std::abs(lean) > slight && dot(push, onward) > 0;
}

std::optional<Impact> slide(const Part& moving, Vec2 displacement, const Part& obstacle, double clearance) {
    if (obstacle.isSegment() && (dot(displacement, obstacle.normal[0]) >= 0 ||
                                 dot(moving.middle() - obstacle.corner[0], obstacle.normal[0]) < 0))
        return std::nullopt;

    std::optional<Entry> entry;
    if (moving.isCircle()) {
        entry = slideCircle(moving, displacement, obstacle, clearance);
    } else if (obstacle.isCircle()) {
        entry = slideCircle(obstacle, -displacement, moving, clearance);
        if (entry)
            entry->normal = -entry->normal;
    } else {
        entry = slidePolygon(moving, displacement, obstacle, clearance);
    }
    if (!entry)
        return std::nullopt;
    const Vec2 point = meetingPoint(moving, displacement * entry->fraction, obstacle, entry->normal);
    return Impact{entry->fraction, point, entry->normal};
}

} // namespace tumblegrid::physics
