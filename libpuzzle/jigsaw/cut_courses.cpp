#include "libpuzzle/jigsaw/cut_courses.hpp"

#include "libpuzzle/jigsaw/cut.hpp"
#include "libpuzzle/jigsaw/cut_tabs.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace tumblegrid::inline puzzle {
namespace {

/// Assigns the cells to pieces. A new piece begins at the start of each row, and at each cell for which
/// `begins(x, y)` is true.
template <class Begins>
CutPlan laidInCourses(const CutSettings& settings, CutLattice lattice, Begins begins) {
    CutPlan plan{.width = settings.width, .height = settings.height, .lattice = lattice};
    PieceId piece = -1;
    for (int y = 0; y < lattice.rows; ++y) {
        for (int x = 0; x < lattice.columns; ++x)
            plan.owners.push_back(x == 0 || begins(x, y) ? ++piece : piece);
    }
    plan.corners.resize(lattice.cornerCount());
    plan.seams.resize(lattice.seamCount());
    return plan;
}

/// Sets a corner to `at`, given in fractions of the picture's size. A corner on the lattice's border stays on
/// the picture's border.
void placeJunction(CutPlan& plan, int x, int y, Vec2 at) {
    const auto along = [](int line, int last, double fraction) {
        return line % last == 0 ? 1.0 * line / last : fraction;
    };
    plan.corners[plan.lattice.corner(x, y)] = CutPoint::nearest(
        {along(x, plan.lattice.columns, at.x) * plan.width, along(y, plan.lattice.rows, at.y) * plan.height});
}

/// Lays a side along the seams from corner `first` to corner `last` of a line. The corners between go to the
/// knots of its curves, or evenly along it if it has none.
void spreadSide(CutPlan& plan, int first, int last, int y, const std::vector<CutPoint>& side) {
    const auto corner = [&](int x) -> CutPoint& { return plan.corners[plan.lattice.corner(x, y)]; };
    auto next = side.begin();
    for (int x = first + 1; x < last; ++x) {
        if (side.empty()) {
            corner(x) = CutPoint::nearest(
                lerp(corner(first).pixels(), corner(last).pixels(), 1.0 * (x - first) / (last - first)));
        } else {
            plan.seams[plan.lattice.seamAbove(x - 1, y)] = {next[0], next[1]};
            corner(x) = next[2];
            next += 3;
        }
    }
    plan.seams[plan.lattice.seamAbove(last - 1, y)].assign(next, side.end());
}

/// Joins the junctions with seams. Sides that are long enough get a tab.
void cutSides(CutPlan& plan, double tabSize, Random& random) {
    const CutLattice lattice = plan.lattice;
    const std::vector<Vec2> middles = middlesOfPieces(plan);
    const double pieceSide = std::sqrt(1.0 * plan.width * plan.height / static_cast<double>(middles.size()));
    const auto corner = [&](int x, int y) { return plan.corners[lattice.corner(x, y)].pixels(); };
    const auto side = [&](Vec2 from, PieceId left, Vec2 to, PieceId right) {
        const double span = distance(from, to);
        if (left < 0 || right < 0 || span < 0.34 * pieceSide)
            return std::vector<CutPoint>();
        return tabbedSeam({from, middles[left], to, middles[right]},
                          tabSize * std::min(0.8 * pieceSide, 1.15 * span), random);
    };
    for (int y = 0; y <= lattice.rows; ++y) {
        for (int x = 1, first = 0; x <= lattice.columns; ++x) {
            if (!plan.isJunction(x, y))
                continue;
            spreadSide(
                plan, first, x, y,
                side(corner(first, y), plan.ownerAt(first, y - 1), corner(x, y), plan.ownerAt(first, y)));
            first = x;
            if (plan.ownerAt(x - 1, y) != plan.ownerAt(x, y))
                plan.seams[lattice.seamLeftOf(x, y)] =
                    side(corner(x, y), plan.ownerAt(x, y), corner(x, y + 1), plan.ownerAt(x - 1, y));
        }
    }
}

} // namespace

CutPlan cutHexagons(const CutSettings& settings, CutLattice cells, Random& random) {
    // The cells at the ends of a row are wider, so that half a hexagon has room for its tabs.
    constexpr double widening = 0.4;
    const auto begins = [](int x, int y) { return (x + y) % 2 == 0; };
    CutPlan plan = laidInCourses(settings, cells, begins);
    for (int y = 0; y <= cells.rows; ++y) {
        for (int x = 0; x <= cells.columns; ++x) {
            placeJunction(plan, x, y,
                          {(x + widening) / (cells.columns + 2 * widening),
                           (y + (begins(x, y) ? 1.0 : -1.0) / 6) / cells.rows});
        }
    }
    cutSides(plan, settings.tabSize, random);
    return plan;
}

// Each point of the grid is moved at random, and split in two along one diagonal or the other: an upper
// junction for the row above it, and a lower one for the row below.
CutPlan cutIrregular(const CutSettings& settings, CutLattice grid, Random& random) {
    // Lattice columns per piece. With three places for a piece to begin, no side has more seams than curves.
    constexpr int pitch = 4;
    std::vector<int> offsets(grid.cellCount());
    for (int cell = 0; cell < grid.cellCount(); ++cell)
        offsets[cell] =
            cell < grid.columns ? random.below(3) : (offsets[cell - grid.columns] + 1 + random.below(2)) % 3;
    const auto start = [&](int column, int row) {
        return column * pitch + (column == 0 ? 0
                                 : column == grid.columns
                                     ? 1
                                     : offsets[grid.cell(column, std::clamp(row, 0, grid.rows - 1))]);
    };
    CutPlan plan = laidInCourses(settings, {start(grid.columns, 0), grid.rows}, [&](int x, int y) {
        return x == start(x / pitch, y) && x / pitch < grid.columns;
    });
    for (int y = 0; y <= grid.rows; ++y) {
        for (int column = 0; column <= grid.columns; ++column) {
            const Vec2 point{column + random.between(-0.15, 0.15), y + random.between(-0.16, 0.16)};
            const int upper = start(column, y - 1);
            const int lower = start(column, y);
            const Vec2 split{random.between(0.08, 0.17) * (upper < lower ? 1 : -1),
                             random.between(0.08, 0.17)};
            const auto place = [&](int x, Vec2 at) {
                placeJunction(plan, x, y, {at.x / grid.columns, at.y / grid.rows});
            };
            place(upper, point - split);
            place(lower, upper == lower ? point : point + split);
        }
    }
    cutSides(plan, settings.tabSize, random);
    return plan;
}

} // namespace tumblegrid::inline puzzle
