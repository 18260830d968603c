#include "libpuzzle/puzzle/scatter.hpp"

#include "libpuzzle/base/pose.hpp"
#include "libpuzzle/base/spatial_index.hpp"
#include "libpuzzle/puzzle/shuffle.hpp"

#include <optional>

namespace tumblegrid::inline puzzle {
namespace {

constexpr double cellsPerPiece = 1.1;

/// A cell is wider than a piece, to leave room for the jitter. With few pieces no lattice shows anyway, and
/// tighter cells let the pieces be larger in the window.
double cellSideFor(int count, double radius) {
    return 2 * radius * (1.04 + 0.18 * std::min(count / 300.0, 1.0));
}

struct ScatterLattice {
    double cell;
    double radius;
};

/// One jittered point for each cell that has room for a piece there.
std::vector<Vec2> freePoints(ScatterLattice lattice, const Rect& area, const IsFree& isFree, Random& random) {
    const Rotation turn = Rotation::of(random.between(0, quarterTurn));
    const Vec2 phase{random.unit(), random.unit()};
    const double jitter = lattice.cell / 2 - lattice.radius;
    const int reach = static_cast<int>(length(area.size()) / 2 / lattice.cell) + 1;
    // Testing the turned points, rather than the cells before the turn, keeps every piece on the table.
    const Rect inside = area.grown(-lattice.radius);

    std::vector<Vec2> points;
    for (int row = -reach; row <= reach; ++row) {
        for (int column = -reach; column <= reach; ++column) {
            const Vec2 nudge{random.between(-jitter, jitter), random.between(-jitter, jitter)};
            const Vec2 cell = Vec2{column - phase.x, row - phase.y} * lattice.cell;
            const Vec2 point = area.centre() + turn(cell + nudge);
            if (inside.contains(point) && isFree(point, lattice.radius))
                points.push_back(point);
        }
    }
    return points;
}

/// Gives each piece a short random walk, refusing any step onto something else. Without it, the lattice's
/// rows would still be visible among thousands of pieces.
void stir(std::vector<Vec2>& centres, double radius, const Rect& area, const IsFree& isFree, Random& random) {
    constexpr int steps = 16;
    const int count = static_cast<int>(centres.size());
    const auto boxAt = [&](Vec2 centre) { return Rect::at(centre, {}).grown(radius); };
    SpatialIndex index(count, area, 4 * radius);
    for (int piece = 0; piece < count; ++piece)
        index.put(piece, boxAt(centres[piece]));
    for (int step = 0; step < steps * count; ++step) {
        const int piece = step % count;
        const Vec2 to = centres[piece] + Vec2{random.between(-1, 1), random.between(-1, 1)} * (0.8 * radius);
        const auto isInTheWay = [&](int other) {
            return other != piece && distance(centres[other], to) < 2 * radius;
        };
        if (area.contains(boxAt(to)) && !index.anyOverlapping(boxAt(to), isInTheWay) && isFree(to, radius)) {
            centres[piece] = to;
            index.put(piece, boxAt(to));
        }
    }
}

std::optional<std::vector<Vec2>> deal(int count, ScatterLattice lattice, const Rect& area,
                                      const IsFree& isFree, Random& random) {
    // With few pieces, luck decides how many cells fit. Trying often keeps their table small.
    const int tries = std::clamp(4000 / std::max(count, 1), 1, 400);
    for (int attempt = 0; attempt < tries; ++attempt) {
        std::vector<Vec2> points = freePoints(lattice, area, isFree, random);
        if (static_cast<double>(points.size()) > count * cellsPerPiece) {
            shuffle(points, random);
            points.resize(count);
            stir(points, lattice.radius, area, isFree, random);
            return points;
        }
    }
    return std::nullopt;
}

} // namespace

bool isClearOf(const Rect& rect, Vec2 centre, double radius) {
    const Vec2 nearest{std::clamp(centre.x, rect.min.x, rect.max.x),
                       std::clamp(centre.y, rect.min.y, rect.max.y)};
    return distance(centre, nearest) > radius;
}

Scattered scatterAround(int count, double radius, const Rect& keepClear, double aspect, Random& random) {
    const ScatterLattice lattice{cellSideFor(count, radius), radius};
    const IsFree isFree = [&](Vec2 centre, double size) { return isClearOf(keepClear, centre, size); };
    const double minArea =
        count * cellsPerPiece * lattice.cell * lattice.cell + keepClear.width() * keepClear.height();
    Vec2 size = Vec2{aspect, 1} *
                std::max({std::sqrt(minArea / aspect), keepClear.height(), keepClear.width() / aspect});
    for (;; size = size * 1.015) {
        const Rect area = Rect::around(keepClear.centre(), size).including(keepClear.grown(radius / 2));
        if (auto centres = deal(count, lattice, area, isFree, random))
            return {area, std::move(*centres)};
    }
}

std::vector<Vec2> scatterWithin(int count, double radius, const Rect& area, const IsFree& isFree,
                                Random& random) {
    double cell = cellSideFor(count, radius);
    for (;; cell *= 0.985) {
        if (auto centres = deal(count, {cell, std::min(radius, cell / 2)}, area, isFree, random))
            return std::move(*centres);
    }
}

} // namespace tumblegrid::inline puzzle
