#include "bot/skyline.hpp"

#include <algorithm>
#include <numeric>

namespace tumblegrid {
namespace {

constexpr double stripWidth = 1.0 / Skyline::stripsPerCell;

/// The first strip whose middle is right of x.
int stripAfter(double x) {
    return static_cast<int>(std::floor(x * Skyline::stripsPerCell + 0.5));
}

double middleOfStrip(int strip) {
    return (strip + 0.5) * stripWidth;
}

bool isAbyss(double height) {
    return height < Skyline::abyss / 2;
}

/// Visits each strip under a piece, with the height of the piece's underside there.
template <class Visit>
void forEachUnderside(std::span<const Vec2> cells, double x, Visit visit) {
    for (const Vec2 cell : cells) {
        if (std::ranges::any_of(cells, [&](Vec2 other) { return other.x == cell.x && other.y < cell.y; }))
            continue;
        const int first = stripAfter(x + cell.x - 0.5);
        for (int strip = first; strip < first + Skyline::stripsPerCell; ++strip)
            visit(strip, cell.y - 0.5);
    }
}

} // namespace

Skyline::Skyline(int width, double ground) : m_heights(width * stripsPerCell, ground) {}

void Skyline::add(const Body& body) {
    const int strips = static_cast<int>(m_heights.size());
    for (const Polygon& part : body.parts()) {
        Vec2 from = part.back();
        for (const Vec2 to : part) { // The upper sides of an anticlockwise outline run leftwards.
            for (int strip = std::max(0, stripAfter(to.x)); strip < std::min(strips, stripAfter(from.x));
                 ++strip) {
                const double y = lerp(to, from, (middleOfStrip(strip) - to.x) / (from.x - to.x)).y;
                m_heights[strip] = std::max(m_heights[strip], y);
            }
            from = to;
        }
    }
}

Skyline::Landing Skyline::landing(std::span<const Vec2> cells, double x) const {
    constexpr double touching = 0.12;
    Landing found{.y = 2 * abyss};
    forEachUnderside(cells, x, [&](int strip, double underside) {
        found.y = std::max(found.y, m_heights[strip] - underside);
    });
    double left = x + Shape::maxSide;
    double right = x - Shape::maxSide;
    forEachUnderside(cells, x, [&](int strip, double underside) {
        const double clearance = found.y + underside - m_heights[strip];
        if (isAbyss(m_heights[strip]))
            found.overhang += stripWidth;
        else
            found.gap += clearance * stripWidth;
        if (clearance < touching) {
            left = std::min(left, strip * stripWidth);
            right = std::max(right, (strip + 1) * stripWidth);
        }
    });
    const double centre =
        x + std::accumulate(cells.begin(), cells.end(), Vec2{}).x / static_cast<double>(cells.size());
    found.margin = std::min(centre - left, right - centre);
    return found;
}

void Skyline::add(std::span<const Vec2> cells, Vec2 origin) {
    for (const Vec2 cell : cells)
        for (double& height :
             std::span(m_heights).subspan(stripAfter(origin.x + cell.x - 0.5), stripsPerCell))
            height = std::max(height, origin.y + cell.y + 0.5);
}

double Skyline::highest(double from, double to) const {
    const int last = static_cast<int>(m_heights.size()) - 1;
    const auto at = [&](double x) { return m_heights.begin() + std::clamp(stripAfter(x), 0, last); };
    return *std::max_element(at(std::min(from, to)), at(std::max(from, to)) + 1);
}

/// A morphological closing: each strip rises to the lowest that a cell covering it could rest.
double Skyline::fillCrevices() {
    std::vector<double> rests(m_heights.size() - stripsPerCell + 1);
    for (int first = 0; first < std::ssize(rests); ++first)
        rests[first] =
            *std::max_element(m_heights.begin() + first, m_heights.begin() + first + stripsPerCell);
    double filled = 0;
    for (int strip = 0; strip < std::ssize(m_heights); ++strip) {
        const double rest = *std::min_element(rests.begin() + std::max(0, strip - stripsPerCell + 1),
                                              rests.begin() + std::min<long>(strip + 1, std::ssize(rests)));
        filled += isAbyss(m_heights[strip]) ? 0 : (rest - m_heights[strip]) * stripWidth;
        m_heights[strip] = rest;
    }
    return filled;
}

double Skyline::roughness() const {
    constexpr double easyStep = 2;
    double sum = 0;
    for (std::size_t strip = 1; strip < m_heights.size(); ++strip) {
        if (isAbyss(m_heights[strip]) || isAbyss(m_heights[strip - 1]))
            continue;
        const double step = std::abs(m_heights[strip] - m_heights[strip - 1]);
        sum += step + std::max(0.0, step - easyStep);
    }
    return sum;
}

} // namespace tumblegrid
