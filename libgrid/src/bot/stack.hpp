#pragma once

#include "board/occupancy.hpp"

#include <algorithm>

namespace tumblegrid {

/// A field that a search plays pieces on. It keeps its height, so that no step looks at empty rows.
struct Stack {
    Occupancy field;
    int height = 0;

    explicit Stack(const Occupancy& start) : field(start), height(start.stackHeight()) {}

    /// Lands a piece that fits, and removes the rows that it fills. Gives their number.
    int play(const Shape& shape, Placement at) {
        int lowestFull = Occupancy::maxRows;
        for (const Cell offset : shape.cells(at.turns)) {
            const Cell cell = at.box + offset;
            field.setRow(cell.y, field.row(cell.y) | Occupancy::Row{1} << cell.x);
            height = std::max(height, cell.y + 1);
            if (field.row(cell.y) == field.fullRow())
                lowestFull = std::min(lowestFull, cell.y);
        }
        return lowestFull < height ? removeFullRows(lowestFull) : 0;
    }

    int removeFullRows(int from) {
        int kept = from;
        for (int y = from; y < height; ++y) {
            const Occupancy::Row row = field.row(y);
            field.setRow(y, 0);
            if (row != field.fullRow())
                field.setRow(kept++, row);
        }
        const int removed = height - kept;
        height = kept;
        return removed;
    }
};

} // namespace tumblegrid
