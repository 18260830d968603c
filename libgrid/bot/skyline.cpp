#include "libgrid/bot/skyline.hpp"

#include "libpuzzle/base/scratch_memory.hpp"

#include <algorithm>
#include <cstddef>
#include <memory_resource>

namespace tumblegrid::inline grid {
namespace {

constexpr double stripWidth = 1.0 / stripsPerCell;

/// For the short lists that are made for each place that the bot tries.
using Scratch = ScratchMemory<1024>;

/// The first strip whose middle is right of x.
int stripAfter(double x) {
    return static_cast<int>(std::floor(x * stripsPerCell + 0.5));
}

bool isAbyss(double height) {
    return height < Skyline::abyss / 2;
}

/// Visits each point where an outline of the body crosses the middle of a strip.
template <class Visit>
void forEachCrossing(const Body& body, int strips, Visit visit) {
    for (const Polygon& part : body.parts()) {
        Vec2 from = part.back();
        for (const Vec2 to : part) {
            const int end = std::min(strips, stripAfter(std::max(from.x, to.x)));
            for (int strip = std::max(0, stripAfter(std::min(from.x, to.x))); strip < end; ++strip)
                visit(strip, lerp(from, to, ((strip + 0.5) * stripWidth - from.x) / (to.x - from.x)).y);
            from = to;
        }
    }
}

/// Measures a stretch of skyline. Crevices are found by a morphological closing: each strip is raised to the
/// lowest height at which a cell that covers it could rest.
Skyline::Relief reliefOf(std::span<const double> heights) {
    constexpr double easyStep = 2;
    const int strips = static_cast<int>(heights.size());
    Scratch scratch;
    std::pmr::vector<double> rests(strips - stripsPerCell + 1, scratch.resource());
    for (int first = 0; first < std::ssize(rests); ++first)
        rests[first] = std::ranges::max(heights.subspan(first, stripsPerCell));

    Skyline::Relief relief;
    double previous = Skyline::abyss;
    for (int strip = 0; strip < strips; ++strip) {
        const double rest =
            *std::min_element(rests.begin() + std::max(0, strip - stripsPerCell + 1),
                              rests.begin() + std::min<std::ptrdiff_t>(strip + 1, std::ssize(rests)));
        const double step = isAbyss(rest) || isAbyss(previous) ? 0 : std::abs(rest - previous);
        relief.crevices += isAbyss(heights[strip]) ? 0 : (rest - heights[strip]) * stripWidth;
        relief.roughness += step + std::max(0.0, step - easyStep);
        previous = rest;
    }
    return relief;
}

} // namespace

Silhouette::Silhouette(const Form& form, double angle) {
    Body body{.pose = {{}, angle}, .form = form};
    Rect box = bounds(body.parts().front());
    for (const Polygon& part : body.parts()) {
        box = box.including(bounds(part));
        centre += centroid(part) / static_cast<double>(form->size());
    }
    const int count = static_cast<int>(std::ceil(box.width() * stripsPerCell - 1e-6));
    left = box.centre().x - count * stripWidth / 2;
    bottom.assign(count, -Skyline::abyss);
    top.assign(count, Skyline::abyss);
    body.pose.position.x = -left;
    forEachCrossing(body, count, [&](int strip, double y) {
        bottom[strip] = std::min(bottom[strip], y);
        top[strip] = std::max(top[strip], y);
    });
}

Skyline::Skyline(int width, double ground) : m_heights(width * stripsPerCell, ground) {}

void Skyline::add(const Body& body) {
    forEachCrossing(body, strips(),
                    [&](int strip, double y) { m_heights[strip] = std::max(m_heights[strip], y); });
}

Skyline::Landing Skyline::landing(const Silhouette& piece, int first, double deep) const {
    constexpr double touching = 0.12;
    Landing found{.y = 2 * abyss};
    for (int strip = 0; strip < piece.strips(); ++strip)
        found.y = std::max(found.y, m_heights[first + strip] - piece.bottom[strip]);

    int leftmost = piece.strips();
    int rightmost = 0;
    for (int strip = 0; strip < piece.strips(); ++strip) {
        if (isAbyss(piece.top[strip])) // The piece has nothing in this strip.
            continue;
        const double clearance = found.y + piece.bottom[strip] - m_heights[first + strip];
        if (isAbyss(m_heights[first + strip]) || clearance > deep)
            found.overhang += stripWidth;
        else
            found.gap += clearance * stripWidth;
        if (clearance < touching) {
            leftmost = std::min(leftmost, strip);
            rightmost = strip + 1;
        }
    }
    const double centre = piece.centre.x - piece.left;
    found.margin = std::min(centre - leftmost * stripWidth, rightmost * stripWidth - centre);
    return found;
}

Skyline::Relief Skyline::reliefAdded(const Silhouette& piece, int first, double y) const {
    const int from = std::max(0, first - 2 * stripsPerCell);
    const int to = std::min(strips(), first + piece.strips() + 2 * stripsPerCell);
    Scratch scratch;
    std::pmr::vector<double> around(m_heights.begin() + from, m_heights.begin() + to, scratch.resource());
    const Relief before = reliefOf(around);
    for (int strip = 0; strip < piece.strips(); ++strip)
        around[first - from + strip] = std::max(m_heights[first + strip], y + piece.top[strip]);
    const Relief after = reliefOf(around);
    return {after.crevices - before.crevices, after.roughness - before.roughness};
}

double Skyline::highest(double from, double to) const {
    const auto at = [&](double x) { return m_heights.begin() + std::clamp(stripAfter(x), 0, strips() - 1); };
    return *std::max_element(at(std::min(from, to)), at(std::max(from, to)) + 1);
}

} // namespace tumblegrid::inline grid
