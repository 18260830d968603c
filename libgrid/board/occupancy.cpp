#include "libgrid/board/occupancy.hpp"

#include <algorithm>
#include <bit>

namespace tumblegrid::inline grid {

void Occupancy::fill(Cell cell) {
    if (!filled(cell) && cell.y < maxRows)
        m_rows[cell.y] |= Row{1} << cell.x;
}

bool Occupancy::fits(const Shape& shape, Placement at) const {
    return std::ranges::none_of(shape.cells(at.turns), [&](Cell cell) { return filled(at.box + cell); });
}

int Occupancy::stackHeight() const {
    int height = maxRows;
    while (height > 0 && m_rows[height - 1] == 0)
        --height;
    return height;
}

int Occupancy::gaps() const {
    int count = 0;
    Row covered = 0;
    for (int y = stackHeight() - 1; y >= 0; --y) {
        count += std::popcount(covered & ~m_rows[y]);
        covered |= m_rows[y];
    }
    return count;
}

std::vector<std::string> Occupancy::text() const {
    std::vector<std::string> lines;
    for (int y = stackHeight() - 1; y >= 0; --y) {
        std::string& line = lines.emplace_back();
        for (int x = 0; x < m_width; ++x)
            line += filled({x, y}) ? '#' : '.';
    }
    return lines;
}

} // namespace tumblegrid::inline grid
