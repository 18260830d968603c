#pragma once

#include "libpuzzle/base/rect.hpp"

#include <vector>

namespace tumblegrid::inline puzzle {

/// A uniform grid that finds the boxes near a place without looking at the rest. Each box is stored in the
/// cell that holds its centre, so the index suits boxes of about one size.
class SpatialIndex {
public:
    /// For ids from 0 to count - 1. Boxes may lie outside `area`, but are then found more slowly.
    SpatialIndex(int count, const Rect& area, double cellSide);

    /// Adds the box, or moves it.
    void put(int id, const Rect& box);
    const Rect& box(int id) const { return m_boxes[id]; }

    /// The ids whose boxes overlap `area`, in no particular order.
    std::vector<int> overlapping(const Rect& area) const;

    /// Whether `test(id)` is true for any box that overlaps `area`. Stops at the first such box.
    template <class Test>
    bool anyOverlapping(const Rect& area, Test test) const {
        const Rect centres = area.grown(m_reach);
        const int firstColumn = columnAt(centres.min.x);
        const int lastColumn = columnAt(centres.max.x);
        for (int row = rowAt(centres.min.y), lastRow = rowAt(centres.max.y); row <= lastRow; ++row) {
            for (int column = firstColumn; column <= lastColumn; ++column) {
                for (const int id : m_cells[row * m_columns + column]) {
                    if (m_boxes[id].overlaps(area) && test(id))
                        return true;
                }
            }
        }
        return false;
    }

private:
    int columnAt(double x) const;
    int rowAt(double y) const;

    Vec2 m_origin;
    double m_cellSide;
    int m_columns;
    int m_rows;
    double m_reach = 0; ///< Half the longest side of any box so far.
    std::vector<std::vector<int>> m_cells;
    std::vector<Rect> m_boxes;
    std::vector<int> m_cellOf;
};

} // namespace tumblegrid::inline puzzle
