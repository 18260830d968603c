#include "libgrid/board/tipping.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tumblegrid::inline grid {
namespace {

constexpr double touching = 0.08; // In cells. Bodies at rest are slightly apart, or overlap slightly.

Rect boundsOfParts(const std::vector<Polygon>& parts) {
    Rect box = bounds(parts.front());
    for (const Polygon& part : parts)
        box = box.including(bounds(part));
    return box;
}

/// The convex parts of all that is solid near a box.
std::vector<Polygon> solidsNear(const Rect& box, const BoardView& view) {
    const Rect near = box.grown(1);
    std::vector<Polygon> solids;
    const auto add = [&](Polygon solid) {
        if (bounds(solid).overlaps(near))
            solids.push_back(std::move(solid));
    };
    for (const Body& body : view.pile)
        for (const Tile& tile : *body.form)
            if (near.grown(1).contains(body.pose.toWorld(tile.centre)))
                add(transformed(tile.outline, body.pose));
    if (view.tower) {
        for (const Body& body : view.tower->scenery)
            for (Polygon& part : body.parts())
                add(std::move(part));
    } else {
        add(corners({{-2, -2}, {view.width + 2.0, 0}}));
        for (const double left : {-2.0, 1.0 * view.width})
            add(corners({{left, 0}, {left + 2, std::max(near.max.y, 1.0)}}));
    }
    return solids;
}

/// The lowest and the highest point of a convex polygon at an x within it.
std::pair<double, double> sectionAt(const Polygon& convex, double x) {
    std::pair section{HUGE_VAL, -HUGE_VAL};
    Vec2 from = convex.back();
    for (const Vec2 to : convex) {
        if (from.x != to.x && (from.x - x) * (to.x - x) <= 0) {
            const double y = lerp(from, to, (x - from.x) / (to.x - from.x)).y;
            section = {std::min(section.first, y), std::max(section.second, y)};
        }
        from = to;
    }
    return section;
}

/// Extends the footing by the points at which `part` rests on `solid`. Only corners are tested, since the gap
/// between two convex polygons is least at a corner of one of them.
void widenFooting(std::optional<Footing>& footing, const Polygon& part, const Polygon& solid) {
    const double left = std::max(bounds(part).min.x, bounds(solid).min.x);
    const double right = std::min(bounds(part).max.x, bounds(solid).max.x);
    if (right - left < touching / 2) // Side by side.
        return;
    for (const Polygon* polygon : {&part, &solid})
        for (const Vec2 corner : *polygon) {
            const double x = std::clamp(corner.x, left + 1e-3, right - 1e-3);
            const Vec2 top{x, sectionAt(solid, x).second};
            if (std::abs(sectionAt(part, x).first - top.y) > touching)
                continue;
            const Footing known = footing.value_or(Footing{top, top});
            footing = {x < known.left.x ? top : known.left, x > known.right.x ? top : known.right};
        }
}

std::optional<Footing> footingOn(const std::vector<Polygon>& parts, const std::vector<Polygon>& solids) {
    std::optional<Footing> footing;
    for (const Polygon& part : parts)
        for (const Polygon& solid : solids)
            widenFooting(footing, part, solid);
    return footing;
}

double sharedArea(Polygon part, const Polygon& solid) {
    Vec2 from = solid.back();
    for (const Vec2 to : solid) {
        const Vec2 outwards = -perpendicular(to - from);
        part = clipped(part, outwards, dot(outwards, from));
        from = to;
    }
    return area(part);
}

bool hasRoomTo(const Tip& tip, const std::vector<Polygon>& parts, const std::vector<Polygon>& solids) {
    constexpr double noticeableTurn = 0.25; // radians
    constexpr double graze = 0.04;          // cells squared
    const Rotation turn = Rotation::of(-tip.direction * noticeableTurn);
    double overlap = 0;
    for (Polygon part : parts) {
        for (Vec2& corner : part)
            corner = tip.pivot + turn(corner - tip.pivot);
        for (const Polygon& solid : solids)
            overlap += sharedArea(part, solid);
    }
    return overlap < graze;
}

} // namespace

std::optional<Footing> footingOf(const Body& body, const BoardView& view) {
    const std::vector<Polygon> parts = body.parts();
    return parts.empty() ? std::nullopt : footingOn(parts, solidsNear(boundsOfParts(parts), view));
}

std::optional<Tip> tipOf(const BoardView& view) {
    if (!view.piece || !view.traits.rigidBodies || view.piece->body.form->empty())
        return std::nullopt;
    const Body ghost{.pose = view.piece->ghost, .form = view.piece->body.form};
    const std::vector<Polygon> parts = ghost.parts();
    const std::vector<Polygon> solids = solidsNear(boundsOfParts(parts), view);
    const std::optional<Footing> footing = footingOn(parts, solids);
    if (!footing)
        return std::nullopt;

    double weightAt = 0;
    for (const Polygon& part : parts)
        weightAt += centroid(part).x * area(part) / ghost.area();
    constexpr double poised = 0.01;
    if (weightAt > footing->left.x - poised && weightAt < footing->right.x + poised)
        return std::nullopt;
    const Tip tip = weightAt < footing->left.x ? Tip{footing->left, -1} : Tip{footing->right, 1};
    return hasRoomTo(tip, parts, solids) ? std::optional(tip) : std::nullopt;
}

std::optional<Tip> tipOf(std::span<const Sway> fall) {
    if (fall.empty())
        return std::nullopt;
    const Sway foot = std::ranges::min(fall, {}, [](const Sway& sway) { return sway.centre.y; });
    if (std::abs(foot.angular) * Shape::maxSide <
        length(foot.linear)) // It drops or slides, and hardly turns.
        return Tip{foot.centre, foot.linear.x < 0 ? -1 : 1};
    return Tip{foot.centre + perpendicular(foot.linear) / foot.angular, foot.angular > 0 ? -1 : 1};
}

void FallForecast::update(const BoardView& view) {
    if (!view.piece) {
        *this = {};
        return;
    }
    std::vector<Cell> ghost = cellsUnder({.pose = view.piece->ghost, .form = view.piece->body.form});
    if (ghost == m_ghost && view.occupancy == m_pile)
        return;
    m_pile = view.occupancy;
    m_ghost = std::move(ghost);
    m_fall = Loads(view.width, view.pile).fallWith(m_ghost);
}

} // namespace tumblegrid::inline grid
