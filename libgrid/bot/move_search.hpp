#pragma once

#include "libgrid/board/occupancy.hpp"
#include "libgrid/bot/packed_search.hpp"

#include <array>
#include <bit>
#include <memory>
#include <vector>

namespace tumblegrid::inline grid {

/// Finds every place where a piece can come to rest, by any mix of shifts, single steps down and quarter
/// turns with kicks. It handles a whole row of positions in each machine word.
///
/// Internally, a position is the bottom-left corner of the cells' bounding box. Orientations with the same
/// outline then have the same positions, and placements that cover the same cells merge by a bitwise or.
class MoveSearch {
public:
    /// The rules and the shape must outlive the search.
    MoveSearch(const Rules& rules, const Shape& shape, Instructions instructions = bestInstructions());

    /// Searches from `start`; there are no landings if the piece does not fit there. `stackHeight` must be at
    /// least field.stackHeight(). The functions below read the result of the last search.
    void run(const Occupancy& field, int stackHeight, Placement start);

    /// The number of landings. Landings that cover the same cells count once.
    int count() const;

    template <class Visit>
    void forEachLanding(Visit visit) const {
        for (const int turns : m_outlines) {
            const auto visitAt = [&](Cell position) {
                visit(Placement{position - m_orientations[turns].corner, turns});
            };
            if (m_ranPacked)
                m_packed->forEachLanding(turns, visitAt);
            else
                for (int y = 0; y < m_landingRows; ++y)
                    for (Row bits = landings(turns, y); bits != 0; bits &= bits - 1)
                        visitAt({std::countr_zero(bits), y});
        }
    }

    /// Whether the piece can reach a placement, at rest or not. Only for a shape that can score spins.
    bool reached(Placement at) const;

private:
    using Row = Occupancy::Row;

    /// A turn moves a position by at most three rows, and its kick by two more.
    static constexpr int turnReach = 5;
    static constexpr int blockRows = 4;
    static constexpr int skyRows = 8;

    /// A bitboard with one bit a position, padded so that a turn can look beyond either end.
    class Map {
    public:
        Row& operator[](int y) { return m_rows[y + turnReach]; }
        Row operator[](int y) const { return m_rows[y + turnReach]; }

    private:
        std::array<Row, Occupancy::maxRows + 4 * turnReach> m_rows{};
    };

    struct Orientation {
        std::vector<Cell> cells; ///< Relative to `corner`.
        Cell corner;             ///< The corner of the cells' bounding box, within the shape's box.
        int height = 0;
        Row columns = 0; ///< The positions between the walls.
        int outline = 0; ///< The first orientation that looks the same.
        /// How each kick moves the position: clockwise, then anticlockwise.
        std::array<std::vector<Cell>, 2> kicks;
    };

    /// The rows in which an orientation has room that the search has not yet reached.
    struct Unreached {
        int low = Occupancy::maxRows;
        int high = -1;
    };

    void findRoom(const Occupancy& field, int turns, int rows);
    void searchFromSky(const Occupancy& field, int stackHeight);
    void searchFromStart(const Occupancy& field);
    template <bool Adding>
    void spread(int turns, int top);
    void turnUntilDone();
    bool turn(int from, int quarters);
    void setTwinsApart();
    int mapOf(int turns) const { return m_twinsApart ? turns : m_orientations[turns].outline; }

    Row landings(int outline, int y) const {
        Row reach = m_reached[outline][y];
        if (const int outlines = static_cast<int>(m_outlines.size()); m_twinsApart)
            for (int twin = outline + outlines; twin < 4; twin += outlines)
                reach |= m_reached[twin][y];
        return reach & ~m_free[outline][y - 1];
    }

    const Rules& m_rules;
    const Shape& m_shape;
    std::array<Orientation, 4> m_orientations;
    std::vector<int> m_outlines; ///< The orientations that are the first of their outline.
    bool m_turnsInPlace = false; ///< A turn leaves the shape on the same cells, as with the O.

    /// Null unless the fast path suits the processor, the field and the shape.
    std::unique_ptr<PackedSearch> m_packed;
    bool m_ranPacked = false;

    Placement m_start;
    std::array<Map, 4> m_free; ///< By outline.
    std::array<Map, 4> m_reached;
    std::array<Unreached, 4> m_unreached;
    /// False until a turn reaches a new position; until then, orientations of one outline share a map.
    bool m_twinsApart = false;
    int m_landingRows = 0;
    int m_skyFrom = 0; ///< From this row up every position counts as reached.
};

} // namespace tumblegrid::inline grid
