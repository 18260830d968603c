#include "libpuzzle/jigsaw/cutter.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/random.hpp"
#include "libpuzzle/base/translate.hpp"
#include "libpuzzle/jigsaw/cut_courses.hpp"
#include "libpuzzle/jigsaw/cut_tabs.hpp"
#include "libpuzzle/jigsaw/tetromino_tiling.hpp"

#include <algorithm>
#include <limits>
#include <numbers>
#include <numeric>

namespace tumblegrid::inline puzzle {
namespace {

constexpr int minPiecePixels = 12;

double ratioOverOne(double a, double b) {
    return std::max(a, b) / std::min(a, b);
}

/// How far a lattice is from what was asked. Cells up to 5:4 count as square.
double misfit(const CutSettings& settings, CutLattice lattice, int pieces) {
    // Half of a regular hexagon is this much taller than it is wide.
    const double tallness =
        settings.style == CutStyle::Hexagons && lattice.columns > 1 ? std::numbers::sqrt3 : 1;
    const double stretch =
        ratioOverOne(tallness * settings.width / lattice.columns, 1.0 * settings.height / lattice.rows);
    return ratioOverOne(pieces, settings.pieces) + 1.6 * std::max(0.0, stretch / 1.25 - 1) + 0.01 * stretch;
}

CutLattice chooseLattice(const CutSettings& settings) {
    const bool hexagons = settings.style == CutStyle::Hexagons;
    const int cellsEach = settings.style == CutStyle::Tetromino ? 4 : 1;
    const int wanted = settings.pieces * (hexagons ? 2 : cellsEach);
    CutLattice best;
    double least = std::numeric_limits<double>::infinity();
    for (int rows = 1; rows <= wanted; ++rows) {
        for (int columns = std::max(1, wanted / rows - 3); columns <= wanted / rows + 4; ++columns) {
            const CutLattice lattice{columns, rows};
            const int pieces = hexagons ? hexagonCount(lattice) : lattice.cellCount() / cellsEach;
            if (lattice.cellCount() % cellsEach != 0 || pieces < minPieces || pieces > maxPieces)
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
    return std::min(maxPieces, (width / minPiecePixels) * (height / minPiecePixels));
}

CutPlan planCut(const CutSettings& settings) {
    if (settings.pieces < minPieces || settings.pieces > maxPieces)
        throw InputError(tr("a jigsaw has {} to {} pieces", minPieces, maxPieces));
    if (const int fit = piecesThatFit(settings.width, settings.height); settings.pieces > fit)
        throw InputError(tr("a picture of {}x{} pixels is too small for {} pieces: at most {} fit",
                            settings.width, settings.height, settings.pieces, fit));

    Random random(settings.seed, Stream::Cut);
    if (settings.style == CutStyle::Hexagons)
        return cutHexagons(settings, chooseLattice(settings), random);
    if (settings.style == CutStyle::Irregular)
        return cutIrregular(settings, chooseLattice(settings), random);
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
