#pragma once

#include "libpuzzle/base/polygon.hpp"
#include "libpuzzle/jigsaw/cut_plan.hpp"

#include <vector>

namespace tumblegrid::inline puzzle {

/// What never changes about a piece. Points are in home coordinates, as in the solved puzzle: pixels of the
/// picture, y down.
struct PieceShape {
    Rect bounds;
    Vec2 grip; ///< A point well inside the piece.
    std::vector<PieceId> neighbours;
    int borderSides = 0; ///< How many of the picture's four sides it touches.
};

/// The mean of each piece's junctions. Of the plan's corners, only the junctions need to be set.
std::vector<Vec2> middlesOfPieces(const CutPlan& plan);

/// The pieces of a picture, numbered from 0.
class Cut {
public:
    /// Throws InputError if the plan is not valid.
    explicit Cut(CutPlan plan);

    const CutPlan& plan() const { return m_plan; }
    int count() const { return static_cast<int>(m_shapes.size()); }
    const PieceShape& shape(PieceId piece) const { return m_shapes[piece]; }
    Rect frame() const { return Rect::at({}, {1.0 * m_plan.width, 1.0 * m_plan.height}); }

    /// The side of a square with the area of an average piece.
    double pieceSide() const;
    /// No piece reaches further than this from the centre of its bounds.
    double pieceRadius() const { return m_pieceRadius; }

    /// A piece's outline, clockwise on the screen and within `tolerance` pixels of the true curves. Outlines
    /// of one tolerance tile the picture exactly.
    Polygon outline(PieceId piece, double tolerance) const;
    /// A piece's outline, precise enough for picking with the pointer.
    Polygon outline(PieceId piece) const { return outline(piece, m_tolerance); }

private:
    /// One side of a piece's outline: a seam, followed from one corner to another.
    struct Side {
        int seam;
        int from;
        int to;
    };

    void collectSides();
    void chainSides(PieceId piece);
    void measure();

    CutPlan m_plan;
    std::vector<PieceShape> m_shapes;
    std::vector<std::vector<Side>> m_sides;
    double m_tolerance = 0;
    double m_pieceRadius = 0;
};

} // namespace tumblegrid::inline puzzle
