#include "libpuzzle/jigsaw/cutter.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/random.hpp"
#include "libpuzzle/jigsaw/tetromino_tiling.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>

namespace tumblegrid::inline puzzle {
namespace {

/// The room that one seam has: its start, the centre of the cell on one side, its end, and the centre of
/// the cell on the other side, clockwise on the screen. The rooms of a cut's seams do not overlap.
using SeamRoom = std::array<Vec2, 4>;

/// One tab's proportions, in piece widths.
struct TabShape {
    explicit TabShape(Random& random)
        : side(random.below(2) == 0 ? 1 : -1), shift(random.between(-0.06, 0.06)),
          neck(random.between(0.062, 0.085)), head(neck + random.between(0.04, 0.062)),
          height(random.between(0.215, 0.26)), lean(random.between(-0.12, 0.12)),
          dip(random.between(0.06, 0.11)), sway{random.between(-0.035, 0.03), random.between(-0.035, 0.03)} {}

    double side;  ///< Which of the two pieces has the tab.
    double shift; ///< From the middle of the seam.
    double neck;  ///< Half its width.
    double head;  ///< Half its width.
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

bool isWellInside(const SeamRoom& room, CutPoint point) {
    // A fifth of the room stays empty, so that the middle of every cell is solid.
    const Vec2 middle = lerp(room[0], room[2], 0.5);
    const SeamRoom inner{room[0], lerp(middle, room[1], 0.8), room[2], lerp(middle, room[3], 0.8)};
    for (std::size_t i = 0; i < inner.size(); ++i) {
        if (cross(inner[(i + 1) % inner.size()] - inner[i], point.pixels() - inner[i]) <= 0)
            return false;
    }
    return true;
}

/// The inner points of a seam with one random tab, sized for pieces `unit` pixels wide. A Bézier curve
/// stays among its points and these stay in the room, so no two seams can cross.
std::vector<CutPoint> tabbedSeam(const SeamRoom& room, double unit, Random& random) {
    const TabShape tab(random);
    while (unit >= 1) {
        std::vector<CutPoint> points = drawTab(tab, room[0], room[2], unit);
        if (std::ranges::all_of(points, [&](CutPoint point) { return isWellInside(room, point); }))
            return points;
        unit *= 0.95;
    }
    return {};
}

constexpr int leastPiecePixels = 12;

double ratioOverOne(double a, double b) {
    return std::max(a, b) / std::min(a, b);
}

/// How far a lattice is from what was asked. Cells up to 5:4 count as square.
double misfit(const CutSettings& settings, CutLattice lattice, int pieces) {
    const double stretch =
        ratioOverOne(1.0 * settings.width / lattice.columns, 1.0 * settings.height / lattice.rows);
    return ratioOverOne(pieces, settings.pieces) + 1.6 * std::max(0.0, stretch / 1.25 - 1) + 0.01 * stretch;
}

CutLattice chooseLattice(const CutSettings& settings) {
    const int cellsEach = settings.style == CutStyle::Tetromino ? 4 : 1;
    const int wanted = settings.pieces * cellsEach;
    CutLattice best;
    double least = std::numeric_limits<double>::infinity();
    for (int rows = 1; rows <= wanted; ++rows) {
        for (int columns = std::max(1, wanted / rows - 3); columns <= wanted / rows + 4; ++columns) {
            const CutLattice lattice{columns, rows};
            const int pieces = lattice.cellCount() / cellsEach;
            if (lattice.cellCount() % cellsEach != 0 || pieces < fewestPieces || pieces > mostPieces)
                continue;
            if (const double cost = misfit(settings, lattice, pieces); cost < least) {
                least = cost;
                best = lattice;
            }
        }
    }
    return best;
}

/// Where the lattice's lines cross one axis, each up to `unevenness` of a cell from its even place.
std::vector<double> linesAcross(int pixels, int cells, double unevenness, Random& random) {
    std::vector<double> lines(cells + 1, 0.0);
    for (int i = 1; i < cells; ++i)
        lines[i] = (i + random.between(-unevenness, unevenness)) * pixels / cells;
    lines.back() = pixels;
    return lines;
}

void placeCorners(CutPlan& plan, CutStyle style, Random& random) {
    const auto [columns, rows] = plan.lattice;
    // Squares have no tabs to tell them apart, so their rows and columns differ a little.
    const double unevenness = style == CutStyle::Squares ? 0.02 : 0;
    const std::vector<double> xs = linesAcross(plan.width, columns, unevenness, random);
    const std::vector<double> ys = linesAcross(plan.height, rows, unevenness, random);
    const double wander = style == CutStyle::Classic ? 0.045 * std::min(xs[1], ys[1]) : 0;
    for (int y = 0; y <= rows; ++y) {
        for (int x = 0; x <= columns; ++x) {
            const Vec2 nudge{random.between(-wander, wander), random.between(-wander, wander)};
            plan.corners.push_back(CutPoint::nearest(
                {xs[x] + (x % columns == 0 ? 0 : nudge.x), ys[y] + (y % rows == 0 ? 0 : nudge.y)}));
        }
    }
}

void cutTabs(CutPlan& plan, double size, Random& random) {
    const CutLattice lattice = plan.lattice;
    const double unit = size * std::min(1.0 * plan.width / lattice.columns, 1.0 * plan.height / lattice.rows);
    const auto corner = [&](int x, int y) { return plan.corners[lattice.corner(x, y)].pixels(); };
    for (int y = 0; y < lattice.rows; ++y) {
        for (int x = 0; x < lattice.columns; ++x) {
            const Vec2 centre = plan.cellCentre(x, y);
            if (y > 0 && plan.ownerAt(x, y - 1) != plan.ownerAt(x, y)) {
                plan.seams[lattice.seamAbove(x, y)] = tabbedSeam(
                    {corner(x, y), plan.cellCentre(x, y - 1), corner(x + 1, y), centre}, unit, random);
            }
            if (x > 0 && plan.ownerAt(x - 1, y) != plan.ownerAt(x, y)) {
                plan.seams[lattice.seamLeftOf(x, y)] = tabbedSeam(
                    {corner(x, y), centre, corner(x, y + 1), plan.cellCentre(x - 1, y)}, unit, random);
            }
        }
    }
}

} // namespace

int piecesThatFit(int width, int height) {
    return std::min(mostPieces, (width / leastPiecePixels) * (height / leastPiecePixels));
}

CutPlan planCut(const CutSettings& settings) {
    if (settings.pieces < fewestPieces || settings.pieces > mostPieces)
        throw InputError(fmt::format("a jigsaw has {} to {} pieces", fewestPieces, mostPieces));
    if (const int fit = piecesThatFit(settings.width, settings.height); settings.pieces > fit)
        throw InputError(fmt::format("a picture of {}x{} pixels is too small for {} pieces: at most {} fit",
                                     settings.width, settings.height, settings.pieces, fit));

    Random random(settings.seed, Stream::Cut);
    CutPlan plan{.width = settings.width, .height = settings.height, .lattice = chooseLattice(settings)};
    if (settings.style == CutStyle::Tetromino) {
        plan.owners = tileWithTetrominoes(plan.lattice, random);
    } else {
        plan.owners.resize(plan.lattice.cellCount());
        std::iota(plan.owners.begin(), plan.owners.end(), 0);
    }
    placeCorners(plan, settings.style, random);
    plan.seams.resize(plan.lattice.seamCount());
    if (settings.style != CutStyle::Squares)
        cutTabs(plan, settings.tabSize * (settings.style == CutStyle::Tetromino ? 0.85 : 1), random);
    return plan;
}

} // namespace tumblegrid::inline puzzle
