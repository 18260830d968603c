#pragma once

#include "libgrid/board/view.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace tumblegrid::physics {

/// The rows that have just been cleared, for as long as they are shown vanishing.
class RowFlash {
public:
    explicit RowFlash(int ticks) : m_length(ticks) {}

    void start(std::vector<int> rows) {
        m_rows = std::move(rows);
        m_ticksLeft = m_length;
    }
    /// Resumes the flash that a saved view shows.
    void restore(const BoardView& view) {
        m_rows = view.clearingRows;
        m_ticksLeft = m_rows.empty() ? 0 : static_cast<int>(std::lround((1 - view.clearing) * m_length));
    }

    void tick() { m_ticksLeft = std::max(0, m_ticksLeft - 1); }
    bool showing() const { return m_ticksLeft > 0; }
    int ticksLeft() const { return m_ticksLeft; }
    /// The rows given to the last start().
    const std::vector<int>& rows() const { return m_rows; }

    void describe(BoardView& view) const {
        if (!showing())
            return;
        view.clearingRows = m_rows;
        view.clearing = 1 - static_cast<double>(m_ticksLeft) / m_length;
    }

private:
    int m_length;
    int m_ticksLeft = 0;
    std::vector<int> m_rows;
};

} // namespace tumblegrid::physics
