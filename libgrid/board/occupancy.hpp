#pragma once

#include "libgrid/board/rules.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace tumblegrid::inline grid {

/// Which cells of a field are taken, as one word of bits a row. Bit x is column x.
class Occupancy {
public:
    using Row = std::uint32_t;
    static constexpr int maxRows = maxFieldHeight + maxHiddenRows;

    Occupancy() = default;
    explicit Occupancy(int width) : m_width(width) {}

    int width() const { return m_width; }
    Row row(int y) const { return m_rows[y]; }
    void setRow(int y, Row bits) { m_rows[y] = bits; }
    Row fullRow() const { return ~Row{0} >> (maxFieldWidth - m_width); }

    /// Walls and floor count as filled; the sky is empty.
    bool filled(Cell cell) const {
        if (cell.x < 0 || cell.x >= m_width || cell.y < 0)
            return true;
        return cell.y < maxRows && ((m_rows[cell.y] >> cell.x) & 1U) != 0;
    }

    /// A cell outside the field is ignored.
    void fill(Cell cell);

    bool fits(const Shape& shape, Placement at) const;

    /// The number of rows up to the highest filled cell.
    int stackHeight() const;

    /// Empty cells with a filled one somewhere above.
    int gaps() const;

    /// Rows of '#' and '.', top first, from the highest in use.
    std::vector<std::string> text() const;

    bool operator==(const Occupancy&) const = default;

private:
    int m_width = minFieldSide;
    /// Has a few empty rows on top, which a search may read.
    std::array<Row, maxRows + Shape::maxSide> m_rows{};
};

} // namespace tumblegrid::inline grid
