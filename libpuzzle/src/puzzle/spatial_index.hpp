#pragma once

#include "puzzle/rect.hpp"

#include <vector>

namespace tumblegrid {

/// Finds the boxes near a place without looking at the rest: a uniform grid, in which each box is filed
/// under its centre. It suits boxes of about one size.
class SpatialIndex {
public:
    /// For ids from 0 to count - 1. Boxes may lie outside `area`, but are then found more slowly.
    SpatialIndex(int count, const Rect& area, double cellSide);

    /// Adds the box, or moves it.
    void put(int id, const Rect& box);
    const Rect& box(int id) const { return m_boxes[id]; }

    /// The ids whose boxes overlap `area`, in no particular order.
    std::vector<int> overlapping(const Rect& area) const;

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

} // namespace tumblegrid
