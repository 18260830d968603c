#include "libpuzzle/jigsaw/cut.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/translate.hpp"
#include "libpuzzle/jigsaw/cutter.hpp"

#include <array>
#include <bit>

namespace tumblegrid::inline puzzle {
namespace {

void requireOfCut(bool holds) {
    if (!holds)
        throw InputError(tr("the cut is not valid"));
}

/// Checks that the plan is safe to index, and returns its number of pieces.
int checkedPieceCount(const CutPlan& plan) {
    const CutLattice lattice = plan.lattice;
    const auto inRange = [](int value, int most) { return value > 0 && value <= most; };
    requireOfCut(inRange(plan.width, 1 << 16) && inRange(plan.height, 1 << 16));
    requireOfCut(inRange(lattice.columns, 1 << 16) && inRange(lattice.rows, 1 << 16) &&
                 inRange(lattice.columns, 8 * maxPieces / lattice.rows));
    requireOfCut(std::ssize(plan.owners) == lattice.cellCount() &&
                 std::ssize(plan.corners) == lattice.cornerCount() &&
                 std::ssize(plan.seams) == lattice.seamCount());
    const auto inPicture = [frame = Rect::at({}, {1.0 * plan.width, 1.0 * plan.height})](CutPoint point) {
        return frame.contains(point.pixels());
    };
    requireOfCut(std::ranges::all_of(plan.corners, inPicture));
    for (const std::vector<CutPoint>& seam : plan.seams)
        requireOfCut((seam.empty() || seam.size() % 3 == 2) && std::ranges::all_of(seam, inPicture));
    const auto [first, last] = std::ranges::minmax(plan.owners);
    requireOfCut(first == 0 && last < maxPieces);
    return last + 1;
}

/// Appends points along a cubic Bézier curve, without its start.
void flattenCubic(const std::array<Vec2, 4>& p, double tolerance, Polygon& points) {
    // Wang's bound on the number of even steps that stay within the tolerance.
    const Vec2 early = p[0] - p[1] * 2 + p[2];
    const Vec2 late = p[1] - p[2] * 2 + p[3];
    const double bend = std::sqrt(std::max(dot(early, early), dot(late, late)));
    const int steps = static_cast<int>(std::sqrt(0.75 * bend / tolerance)) + 1;
    for (int step = 1; step < steps; ++step) {
        const double t = 1.0 * step / steps;
        const double s = 1 - t;
        const Vec2 point =
            p[0] * (s * s * s) + p[1] * (3 * s * s * t) + p[2] * (3 * s * t * t) + p[3] * (t * t * t);
        points.push_back(point);
    }
    points.push_back(p[3]);
}

/// Appends the points between a seam's corners.
void flattenSeam(Vec2 from, const std::vector<CutPoint>& inner, Vec2 to, double tolerance, Polygon& points) {
    if (inner.empty())
        return;
    for (std::size_t i = 0; i < inner.size(); i += 3) {
        const Vec2 knot = i + 2 < inner.size() ? inner[i + 2].pixels() : to;
        flattenCubic({from, inner[i].pixels(), inner[i + 1].pixels(), knot}, tolerance, points);
        from = knot;
    }
    points.pop_back();
}

} // namespace

std::vector<Vec2> middlesOfPieces(const CutPlan& plan) {
    std::vector<Vec2> middles(std::ranges::max(plan.owners) + 1);
    std::vector<int> counts(middles.size());
    for (int y = 0; y <= plan.lattice.rows; ++y) {
        for (int x = 0; x <= plan.lattice.columns; ++x) {
            if (!plan.isJunction(x, y))
                continue;
            const std::array around{plan.ownerAt(x - 1, y - 1), plan.ownerAt(x, y - 1), plan.ownerAt(x, y),
                                    plan.ownerAt(x - 1, y)};
            for (const PieceId& piece : around) {
                if (piece < 0 || &*std::ranges::find(around, piece) != &piece)
                    continue;
                middles[piece] += plan.corners[plan.lattice.corner(x, y)].pixels();
                ++counts[piece];
            }
        }
    }
    for (std::size_t piece = 0; piece < middles.size(); ++piece)
        middles[piece] = middles[piece] / std::max(counts[piece], 1);
    return middles;
}

Cut::Cut(CutPlan plan)
    : m_plan(std::move(plan)), m_shapes(checkedPieceCount(m_plan)), m_sides(m_shapes.size()),
      // Many pieces are small on the screen, and coarser outlines serve them.
      m_tolerance(pieceSide() * (count() > 500 ? 0.012 : 0.003)) {
    collectSides();
    for (PieceId piece = 0; piece < count(); ++piece)
        chainSides(piece);
    measure();
}

double Cut::pieceSide() const {
    return std::sqrt(1.0 * m_plan.width * m_plan.height / count());
}

Polygon Cut::outline(PieceId piece, double tolerance) const {
    Polygon points;
    points.reserve(m_sides[piece].size() * 16);
    for (const Side& side : m_sides[piece]) {
        points.push_back(m_plan.corners[side.from].pixels());
        // Both pieces flatten a seam in the same direction, and so get the same bits.
        const auto [first, last] = std::minmax(side.from, side.to);
        const auto start = std::ssize(points);
        flattenSeam(m_plan.corners[first].pixels(), m_plan.seams[side.seam], m_plan.corners[last].pixels(),
                    tolerance, points);
        if (side.from != first)
            std::reverse(points.begin() + start, points.end());
    }
    return points;
}

void Cut::collectSides() {
    const CutLattice lattice = m_plan.lattice;
    std::vector<unsigned> borders(count());
    for (int cell = 0; cell < lattice.cellCount(); ++cell) {
        const int x = cell % lattice.columns;
        const int y = cell / lattice.columns;
        const PieceId piece = m_plan.owners[cell];
        const std::array corners{lattice.corner(x, y), lattice.corner(x + 1, y), lattice.corner(x + 1, y + 1),
                                 lattice.corner(x, y + 1)};
        const std::array seams{lattice.seamAbove(x, y), lattice.seamLeftOf(x + 1, y),
                               lattice.seamAbove(x, y + 1), lattice.seamLeftOf(x, y)};
        const std::array beyond{m_plan.ownerAt(x, y - 1), m_plan.ownerAt(x + 1, y), m_plan.ownerAt(x, y + 1),
                                m_plan.ownerAt(x - 1, y)};
        std::vector<PieceId>& neighbours = m_shapes[piece].neighbours;
        for (int i = 0; i < 4; ++i) {
            if (beyond[i] == piece)
                continue;
            m_sides[piece].push_back({seams[i], corners[i], corners[(i + 1) % 4]});
            if (beyond[i] < 0)
                borders[piece] |= 1U << i;
            else if (std::ranges::find(neighbours, beyond[i]) == neighbours.end())
                neighbours.push_back(beyond[i]);
        }
        m_shapes[piece].borderSides = std::popcount(borders[piece]);
    }
}

void Cut::chainSides(PieceId piece) {
    std::vector<Side>& sides = m_sides[piece];
    requireOfCut(!sides.empty() && sides.size() <= 32);
    for (auto side = sides.begin(); side + 1 != sides.end(); ++side) {
        const auto next = std::ranges::find(side + 1, sides.end(), side->to, &Side::from);
        requireOfCut(next != sides.end());
        std::iter_swap(side + 1, next);
    }
}

void Cut::measure() {
    for (PieceId piece = 0; piece < count(); ++piece) {
        const Polygon points = outline(piece);
        const Rect box = bounds(points).grown(m_tolerance);
        for (const Vec2 point : points)
            m_pieceRadius = std::max(m_pieceRadius, distance(point, box.centre()) + m_tolerance);
        m_shapes[piece].bounds = box;
        m_shapes[piece].grip = box.max;
    }
    if (m_plan.lattice.cellCount() != 4 * count()) {
        const std::vector<Vec2> middles = middlesOfPieces(m_plan);
        for (PieceId piece = 0; piece < count(); ++piece)
            m_shapes[piece].grip = CutPoint::nearest(middles[piece]).pixels();
        return;
    }
    // A tetromino may bend round its middle, so its grip is the centre of its most central cell.
    for (int cell = 0; cell < m_plan.lattice.cellCount(); ++cell) {
        PieceShape& shape = m_shapes[m_plan.owners[cell]];
        const Vec2 centre = m_plan.cellCentre(cell % m_plan.lattice.columns, cell / m_plan.lattice.columns);
        if (distance(centre, shape.bounds.centre()) < distance(shape.grip, shape.bounds.centre()))
            shape.grip = CutPoint::nearest(centre).pixels();
    }
}

} // namespace tumblegrid::inline puzzle
