#pragma once

#include "libgrid/bot/bit_count.hpp"
#include "libgrid/bot/stack.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace tumblegrid::inline grid::tactics {

/// Bit y is row y.
using Column = std::uint64_t;

/// The field width for which the evaluator has a specialised copy, unrolled and with the wide instructions.
inline constexpr int standardWidth = 10;
inline constexpr int anyWidth = 0;

/// A field as one word a column, in which a height or a count of holes is one instruction.
/// Columns -1 and width() are the walls.
template <int Width>
class Columns {
public:
    /// Higher cells are left out. Only a game that is all but lost has any.
    static constexpr int rows = 63;
    static constexpr int most = Width == anyWidth ? maxFieldWidth : Width;

    explicit Columns(const Stack& stack) : m_width(stack.field.width()) {
        m_columns[0] = m_columns[m_width + 1] = ~Column{0};
        for (int y = 0; y < stack.height; ++y)
            for (Occupancy::Row bits = stack.field.row(y); bits != 0; bits &= bits - 1)
                fill({std::countr_zero(bits), y});
    }

    int width() const { return Width == anyWidth ? m_width : Width; }
    Column operator[](int x) const { return m_columns[x + 1]; }
    int height(int x) const { return 64 - std::countl_zero((*this)[x]); }

    /// The cells of a column that have nothing above them. Not for a wall.
    Column sky(int x) const { return ~Column{0} << height(x); }

    void fill(Cell cell) { m_columns[cell.x + 1] |= cell.y < rows ? Column{1} << cell.y : 0; }

    /// Removes the full rows, and returns their number.
    int removeFullRows() {
        Column full = ~Column{0};
        const int last = width();
#pragma GCC unroll 10
        for (int x = 1; x <= last; ++x)
            full &= m_columns[x];
        int removed = 0;
        for (; full != 0; full = (full & (full - 1)) >> 1, ++removed) {
            const Column below = ~full & (full - 1);
            for (int x = 1; x <= last; ++x)
                m_columns[x] = (m_columns[x] & below) | (m_columns[x] >> 1 & ~below);
        }
        return removed;
    }

    bool empty() const {
        return std::all_of(&m_columns[1], &m_columns[width() + 1], [](Column column) { return column == 0; });
    }

    static int count(Column cells) { return Width == anyWidth ? bitCount(cells) : std::popcount(cells); }

private:
    std::array<Column, most + 2> m_columns{};
    int m_width;
};

} // namespace tumblegrid::inline grid::tactics
