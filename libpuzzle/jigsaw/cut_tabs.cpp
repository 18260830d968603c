#include "libpuzzle/jigsaw/cut_tabs.hpp"

#include <algorithm>

namespace tumblegrid::inline puzzle {
namespace {

/// One tab's proportions, in piece widths.
struct TabShape {
    explicit TabShape(Random& random)
        : side(random.below(2) == 0 ? 1 : -1), shift(random.between(-0.06, 0.06)),
          neck(random.between(0.062, 0.085)), head(neck + random.between(0.04, 0.062)),
          height(random.between(0.215, 0.26)), lean(random.between(-0.12, 0.12)),
          dip(random.between(0.06, 0.11)), sway{random.between(-0.035, 0.03), random.between(-0.035, 0.03)} {}

    double side;  ///< Which of the two pieces has the tab.
    double shift; ///< The tab's offset from the middle of the seam.
    double neck;  ///< Half the neck's width.
    double head;  ///< Half the head's width.
    double height;
    double lean;
    double dip; ///< How far the shoulders sink towards the neck.
    std::array<double, 2> sway;
};

std::vector<CutPoint> drawTab(const TabShape& tab, Vec2 from, Vec2 to, double unit) {
    const Vec2 along = normalised(to - from) * unit;
    const Vec2 out = perpendicular(along) * tab.side;
    const Vec2 foot = lerp(from, to, 0.5) + along * tab.shift;
    const auto at = [&](double x, double y) {
        return CutPoint::nearest(foot + along * (x + tab.lean * y) + out * y);
    };
    // From a corner to the tip: the shoulder, the neck, and a quarter of the head.
    const auto half = [&](Vec2 corner, double sign, double sway) {
        const double h = tab.height;
        return std::array{CutPoint::nearest(lerp(corner, foot, 0.45) + out * sway),
                          at(sign * tab.neck, -tab.dip),
                          at(sign * tab.neck, 0.08 * h),
                          at(sign * tab.neck, 0.27 * h),
                          at(sign * tab.head, 0.33 * h),
                          at(sign * tab.head, 0.59 * h),
                          at(sign * tab.head, 0.85 * h),
                          at(sign * tab.head * 0.55, h)};
    };
    const auto first = half(from, -1, tab.sway[0]);
    const auto second = half(to, 1, tab.sway[1]);
    std::vector<CutPoint> points;
    points.reserve(first.size() + 1 + second.size());
    points.assign(first.begin(), first.end());
    points.push_back(at(0, tab.height));
    points.insert(points.end(), second.rbegin(), second.rend());
    return points;
}

bool isWellInside(const SeamSpace& space, CutPoint point) {
    // A fifth of the space stays empty, so that the middle of every cell is solid.
    const Vec2 middle = lerp(space[0], space[2], 0.5);
    const SeamSpace inner{space[0], lerp(middle, space[1], 0.8), space[2], lerp(middle, space[3], 0.8)};
    for (std::size_t i = 0; i < inner.size(); ++i) {
        if (cross(inner[(i + 1) % inner.size()] - inner[i], point.pixels() - inner[i]) <= 0)
            return false;
    }
    return true;
}

} // namespace

std::vector<CutPoint> tabbedSeam(const SeamSpace& space, double unit, Random& random) {
    const TabShape tab(random);
    while (unit >= 1) {
        std::vector<CutPoint> points = drawTab(tab, space[0], space[2], unit);
        if (std::ranges::all_of(points, [&](CutPoint point) { return isWellInside(space, point); }))
            return points;
        unit *= 0.95;
    }
    return {};
}

} // namespace tumblegrid::inline puzzle
