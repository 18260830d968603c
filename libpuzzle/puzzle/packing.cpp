#include "libpuzzle/puzzle/packing.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

namespace tumblegrid::inline puzzle {
namespace {

/// The shortest move along an axis that separates a box from another that it overlaps.
Vec2 separation(const Rect& box, const Rect& other) {
    const auto shorter = [](double back, double on) { return -back < on ? back : on; };
    const double x = shorter(other.min.x - box.max.x, other.max.x - box.min.x);
    const double y = shorter(other.min.y - box.max.y, other.max.y - box.min.y);
    return std::abs(x) < std::abs(y) ? Vec2{x, 0} : Vec2{0, y};
}

/// Runs one round of pushing. Returns the index of the box with the deepest overlap, or nothing if no box
/// overlapped.
std::optional<std::size_t> pushApart(std::vector<Rect>& boxes, const Rect& area,
                                     std::span<const Rect> obstacles) {
    constexpr double overshoot = 0.03; // Without overshoot, boxes would separate ever more slowly.
    std::optional<std::size_t> crowded;
    double deepest = 0;
    // Sweep from left to right, so that each box is tested only against the next few.
    std::vector<std::pair<double, std::size_t>> lefts(boxes.size());
    for (std::size_t index = 0; index < boxes.size(); ++index)
        lefts[index] = {boxes[index].min.x, index};
    std::ranges::sort(lefts);
    for (std::size_t rank = 0; rank < lefts.size(); ++rank) {
        const std::size_t index = lefts[rank].second;
        Rect& box = boxes[index];
        const auto pushFrom = [&](const Rect& other) {
            const Vec2 way = separation(box, other);
            if (!crowded || length(way) > deepest) {
                crowded = index;
                deepest = length(way);
            }
            return way + normalised(way) * (overshoot * box.width());
        };
        for (std::size_t next = rank + 1; next < lefts.size() && lefts[next].first < box.max.x; ++next) {
            if (Rect& other = boxes[lefts[next].second]; box.overlaps(other)) {
                const Vec2 half = pushFrom(other) / 2;
                box = box.moved(half);
                other = other.moved(-half);
            }
        }
        for (const Rect& obstacle : obstacles) {
            if (box.overlaps(obstacle))
                box = box.moved(pushFrom(obstacle));
        }
    }
    for (Rect& box : boxes) {
        box = box.moved({std::max(area.min.x - box.min.x, 0.0) + std::min(area.max.x - box.max.x, 0.0),
                         std::max(area.min.y - box.min.y, 0.0) + std::min(area.max.y - box.max.y, 0.0)});
    }
    return crowded;
}

} // namespace

std::optional<std::vector<Vec2>> packBoxes(std::span<const Vec2> sizes, const Rect& area,
                                           std::span<const Rect> obstacles, int tries, Random& random) {
    if (std::ranges::any_of(sizes,
                            [&](Vec2 size) { return size.x > area.width() || size.y > area.height(); }))
        return std::nullopt;
    std::vector<Rect> boxes;
    // The least crowded of some places picked at random.
    const auto placeFor = [&](Vec2 size) {
        const auto crowding = [&](const Rect& box) {
            double depth = 0;
            for (const std::span<const Rect> others : {obstacles, std::span<const Rect>(boxes)}) {
                for (const Rect& other : others)
                    depth += box.overlaps(other) ? length(separation(box, other)) : 0;
            }
            return depth;
        };
        std::vector<Rect> places(12);
        for (Rect& place : places) {
            place = Rect::at({random.between(area.min.x, area.max.x - size.x),
                              random.between(area.min.y, area.max.y - size.y)},
                             size);
        }
        return std::ranges::min(places, {}, crowding);
    };
    for (const Vec2 size : sizes)
        boxes.push_back(placeFor(size));

    constexpr int roundsEachTry = 10;
    for (int round = 1; round <= tries * roundsEachTry; ++round) {
        const std::optional<std::size_t> crowded = pushApart(boxes, area, obstacles);
        if (!crowded) {
            std::vector<Vec2> centres(boxes.size());
            std::ranges::transform(boxes, centres.begin(), &Rect::centre);
            return centres;
        }
        if (round % roundsEachTry == 0)
            boxes[*crowded] = placeFor(sizes[*crowded]);
    }
    return std::nullopt;
}

} // namespace tumblegrid::inline puzzle
