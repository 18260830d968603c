#include "libpuzzle/base/polygon.hpp"

namespace tumblegrid::inline puzzle {
namespace {

template <class Visit>
void forEachSide(const Polygon& polygon, Visit visit) {
    for (std::size_t i = 0; i < polygon.size(); ++i)
        visit(polygon[i], polygon[i + 1 == polygon.size() ? 0 : i + 1]);
}

} // namespace

Polygon corners(const Rect& rect) {
    return {rect.min, {rect.max.x, rect.min.y}, rect.max, {rect.min.x, rect.max.y}};
}

double signedArea(const Polygon& polygon) {
    double twice = 0;
    forEachSide(polygon, [&](Vec2 a, Vec2 b) { twice += cross(a - polygon[0], b - polygon[0]); });
    return twice / 2;
}

double area(const Polygon& polygon) {
    return std::abs(signedArea(polygon));
}

Vec2 centroid(const Polygon& polygon) {
    const Vec2 origin = polygon.front();
    Vec2 moment;
    forEachSide(polygon,
                [&](Vec2 a, Vec2 b) { moment += (a + b - origin * 2) * cross(a - origin, b - origin); });
    return origin + moment / (6 * signedArea(polygon));
}

Rect bounds(const Polygon& polygon) {
    Rect box{polygon.front(), polygon.front()};
    for (const Vec2 corner : polygon)
        box = box.including(corner);
    return box;
}

bool contains(const Polygon& polygon, Vec2 point) {
    bool inside = false;
    forEachSide(polygon, [&](Vec2 a, Vec2 b) {
        if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x))
            inside = !inside;
    });
    return inside;
}

Polygon transformed(Polygon polygon, const Pose& pose) {
    const Rotation turn = Rotation::of(pose.angle);
    for (Vec2& corner : polygon)
        corner = pose.position + turn(corner);
    return polygon;
}

Polygon clipped(const Polygon& convex, Vec2 normal, double limit) {
    Polygon kept;
    kept.reserve(convex.size() + 1);
    forEachSide(convex, [&](Vec2 a, Vec2 b) {
        const double beyondA = dot(normal, a) - limit;
        const double beyondB = dot(normal, b) - limit;
        if (beyondA <= 0)
            kept.push_back(a);
        if ((beyondA < 0 && beyondB > 0) || (beyondA > 0 && beyondB < 0))
            kept.push_back(lerp(a, b, beyondA / (beyondA - beyondB)));
    });
    if (kept.size() < 3)
        kept.clear();
    return kept;
}

} // namespace tumblegrid::inline puzzle
