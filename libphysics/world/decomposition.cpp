#include "libphysics/world/decomposition.hpp"

#include <array>
#include <optional>

namespace tumblegrid::physics {
namespace {

constexpr double straight = 1e-12;

/// Positive if the way from a through b to c bends left.
double bend(Vec2 a, Vec2 b, Vec2 c) {
    return cross(b - a, c - b);
}

std::array<Vec2, 3> cornerAt(const Polygon& polygon, std::size_t i) {
    return {polygon[(i + polygon.size() - 1) % polygon.size()], polygon[i],
            polygon[(i + 1) % polygon.size()]};
}

bool sidesMeet(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    return Rect{a, a}.including(b).grown(straight).overlaps(Rect{c, c}.including(d)) &&
           bend(a, b, c) * bend(a, b, d) <= 0 && bend(c, d, a) * bend(c, d, b) <= 0;
}

/// An ear is a corner that can be cut off without cutting anything else.
bool isEar(const Polygon& polygon, std::size_t i) {
    const std::array<Vec2, 3> ear = cornerAt(polygon, i);
    const auto intrudes = [&](Vec2 point) {
        return std::ranges::find(ear, point) == ear.end() && bend(ear[0], ear[1], point) >= -straight &&
               bend(ear[1], ear[2], point) >= -straight && bend(ear[2], ear[0], point) >= -straight;
    };
    return bend(ear[0], ear[1], ear[2]) > straight && std::ranges::none_of(polygon, intrudes);
}

/// Cutting the shortest diagonal first keeps the triangles fat.
std::optional<std::size_t> shortestEar(const Polygon& polygon) {
    const auto diagonal = [&](std::size_t i) {
        return distance(cornerAt(polygon, i)[0], cornerAt(polygon, i)[2]);
    };
    std::optional<std::size_t> best;
    for (std::size_t i = 0; i < polygon.size(); ++i)
        if ((!best || diagonal(i) < diagonal(*best)) && isEar(polygon, i))
            best = i;
    return best;
}

std::vector<Polygon> triangles(Polygon rest) {
    std::vector<Polygon> cut;
    while (const auto i = shortestEar(rest)) {
        const std::array<Vec2, 3> ear = cornerAt(rest, *i);
        cut.emplace_back(ear.begin(), ear.end());
        rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(*i));
    }
    return cut;
}

/// Returns the union of two polygons that share a side, or an empty polygon if they share none.
Polygon united(const Polygon& a, const Polygon& b) {
    for (std::size_t i = 0; i < a.size(); ++i)
        for (std::size_t j = 0; j < b.size(); ++j) {
            if (a[i] != b[(j + 1) % b.size()] || a[(i + 1) % a.size()] != b[j])
                continue;
            Polygon both;
            for (std::size_t k = 1; k < a.size(); ++k)
                both.push_back(a[(i + k) % a.size()]);
            for (std::size_t k = 1; k < b.size(); ++k)
                both.push_back(b[(j + k) % b.size()]);
            return both;
        }
    return {};
}

} // namespace

bool isConvex(const Polygon& polygon) {
    for (std::size_t i = 0; i < polygon.size(); ++i)
        if (const auto [a, b, c] = cornerAt(polygon, i); bend(a, b, c) < -straight)
            return false;
    return true;
}

bool crossesItself(const Polygon& polygon) {
    const std::size_t count = polygon.size();
    for (std::size_t i = 0; i + 2 < count; ++i)
        for (std::size_t j = i + 2; j < (i == 0 ? count - 1 : count); ++j)
            if (sidesMeet(polygon[i], polygon[i + 1], polygon[j], polygon[(j + 1) % count]))
                return true;
    return false;
}

// Hertel and Mehlhorn's method: triangulate, then take out each diagonal that convexity does not need.
std::vector<Polygon> convexPieces(const Polygon& outline, std::size_t maxCorners) {
    std::vector<Polygon> pieces;
    for (Polygon piece : triangles(outline)) {
        for (auto other = pieces.begin(); other != pieces.end();) {
            Polygon both = united(piece, *other);
            if (!both.empty() && both.size() <= maxCorners && isConvex(both)) {
                piece = std::move(both);
                other = pieces.erase(other);
            } else {
                ++other;
            }
        }
        pieces.push_back(std::move(piece));
    }
    return pieces;
}

} // namespace tumblegrid::physics
