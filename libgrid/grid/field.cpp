#include "libgrid/grid/field.hpp"

#include "libpuzzle/base/checksum.hpp"

#include <algorithm>

namespace tumblegrid::inline grid {

Field::Field(int width, int rows) : m_width(width), m_rows(rows) {
    for (Row& solid : m_filled)
        solid.fill(true);
    for (int y = 0; y < m_rows; ++y)
        row(y) = emptyRow();
}

Field::Row Field::emptyRow() const {
    Row empty{};
    empty.fill(true);
    std::fill_n(empty.begin() + wallThickness, m_width, false);
    return empty;
}

bool Field::filled(Cell cell) const {
    const std::size_t x = cell.x + wallThickness;
    const std::size_t y = cell.y + wallThickness;
    return y >= m_filled.size() || x >= Row().size() || m_filled[y][x];
}

bool Field::fits(const Shape& shape, Placement at) const {
    return std::ranges::none_of(shape.cells(at.turns), [&](Cell cell) { return filled(at.box + cell); });
}

void Field::fill(Cell cell, Look look) {
    row(cell.y)[cell.x + wallThickness] = true;
    m_looks[cell.y][cell.x] = look;
    ++m_cellCount;
}

std::vector<int> Field::removeFullRows() {
    std::vector<int> full;
    int kept = 0;
    for (int y = 0; y < m_rows; ++y) {
        if (std::ranges::find(row(y), false) == row(y).end()) {
            full.push_back(y);
            continue;
        }
        if (kept != y) {
            row(kept) = row(y);
            m_looks[kept] = m_looks[y];
        }
        ++kept;
    }
    for (int y = kept; y < m_rows; ++y)
        row(y) = emptyRow();
    m_cellCount -= m_width * static_cast<int>(full.size());
    return full;
}

bool Field::lift() {
    if (row(m_rows - 1) != emptyRow())
        return false;
    for (int y = m_rows - 1; y > 0; --y) {
        row(y) = row(y - 1);
        m_looks[y] = m_looks[y - 1];
    }
    row(0) = emptyRow();
    return true;
}

std::uint64_t Field::checksum() const {
    Checksum sum;
    for (int y = 0, left = m_cellCount; left > 0; ++y)
        for (int x = 0; x < m_width; ++x)
            if (filled({x, y})) {
                sum.add((y * maxFieldWidth + x) << 8 | look({x, y}).colour);
                --left;
            }
    return sum.value();
}

} // namespace tumblegrid::inline grid
