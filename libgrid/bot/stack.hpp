#pragma once

#include "libgrid/board/occupancy.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace tumblegrid::inline grid {

/// A field that a search plays pieces on. It keeps its height, so that no step looks at empty rows.
struct Stack {
    Occupancy field;
    int height = 0;
    /// The lowest full row. A starting field may have some, which clear with the first piece.
    int lowestFull = 0;

    explicit Stack(const Occupancy& start) : field(start), height(start.stackHeight()) {
        while (lowestFull < Occupancy::maxRows && field.row(lowestFull) != field.fullRow())
            ++lowestFull;
    }

    /// Like assignment from a stack of the same width, but copies only the rows in use.
    void copyFrom(const Stack& other) {
        constexpr int blockRows = 16;
        static_assert(Occupancy::maxRows % blockRows == 0);
        for (int y = 0; y < std::max(height, other.height); y += blockRows) {
            // With this buffer, the compiler vectorises the copy.
            std::array<Occupancy::Row, blockRows> block;
#pragma GCC unroll 16
            for (int i = 0; i < blockRows; ++i)
                block[i] = other.field.row(y + i);
#pragma GCC unroll 16
            for (int i = 0; i < blockRows; ++i)
                field.setRow(y + i, block[i]);
        }
        height = other.height;
        lowestFull = other.lowestFull;
    }

    /// Lands a piece that fits, and removes the full rows. Gives their number.
    int play(const Shape& shape, Placement at) {
        const Occupancy::Row full = field.fullRow();
        int top = height;
        for (const Cell offset : shape.cells(at.turns)) {
            const Cell cell = at.box + offset;
            const Occupancy::Row row = field.row(cell.y) | Occupancy::Row{1} << cell.x;
            field.setRow(cell.y, row);
            top = std::max(top, cell.y + 1);
            if (row == full)
                lowestFull = std::min(lowestFull, cell.y);
        }
        height = top;
        return lowestFull < height ? removeFullRows() : 0;
    }

    int removeFullRows() {
        const int from = std::exchange(lowestFull, Occupancy::maxRows);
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

} // namespace tumblegrid::inline grid
