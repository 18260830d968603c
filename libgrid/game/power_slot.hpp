#pragma once

#include "libgrid/board/powers.hpp"
#include "libgrid/board/view.hpp"

#include <cstdint>
#include <optional>

namespace tumblegrid::inline grid {

/// The power that a player holds, and the way to the next. A tower earns one at every few cells of height,
/// and a well earns a shake at every few rows. What is earned while one is held is lost.
struct PowerSlot {
    std::optional<Power> held;
    int earned = 0;
    int used = 0;     ///< Cast or thrown.
    int progress = 0; ///< The cells reached or the rows cleared, as last seen.

    static int stepOn(const BoardTraits& board) { return board.staged ? cellsPerPower : rowsPerShake; }

    /// Notes the cells reached or the rows cleared. Returns true if that has earned a power.
    bool advanceTo(int now, const BoardTraits& board, std::uint64_t seed);
};

} // namespace tumblegrid::inline grid
