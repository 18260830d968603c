#pragma once

#include "libgrid/board/occupancy.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace tumblegrid::inline grid {

/// The playing field as an array of bools. Walls and floor are filled cells like any other, so one test finds
/// every collision. A second array holds each cell's colour and id.
class Field {
public:
    static constexpr int wallThickness = 4;

    struct Look {
        Colour colour = 0;
        std::uint32_t id = 0; ///< Stays with the cell when its row moves down.
    };

    /// `rows` includes the hidden ones.
    Field(int width, int rows);

    /// Whatever lies outside the array counts as filled.
    bool filled(Cell cell) const;
    bool fits(const Shape& shape, Placement at) const;

    /// The cell must be free.
    void fill(Cell cell, Look look);
    Look look(Cell cell) const { return m_looks[cell.y][cell.x]; }

    /// Removes the full rows and moves the rows above down. Returns the heights that the removed rows had,
    /// lowest first.
    std::vector<int> removeFullRows();

    /// Moves everything up by one row, and leaves the bottom row empty. False if the top row is in use.
    bool lift();

    int cellCount() const { return m_cellCount; }
    std::uint64_t checksum() const;

private:
    using Row = std::array<bool, maxFieldWidth + 2 * wallThickness>;

    Row& row(int y) { return m_filled[y + wallThickness]; }
    Row emptyRow() const;

    int m_width;
    int m_rows;
    int m_cellCount = 0;
    std::array<Row, Occupancy::maxRows + wallThickness> m_filled{};
    std::array<std::array<Look, maxFieldWidth>, Occupancy::maxRows> m_looks{};
};

} // namespace tumblegrid::inline grid
