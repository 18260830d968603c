#pragma once

#include "libgrid/board/board.hpp"

#include <optional>
#include <string_view>

namespace tumblegrid::inline grid {

/// All that a player can see of a game, for the bot. It is valid until the game next changes.
struct Situation {
    const Board& board;
    const Rules& rules;
    const ShapeSet& shapes;
    std::string_view next; ///< The previews' letters.
    char held = 0;
    bool canHold = false;
    int spawns = 0; ///< Goes up whenever another piece comes into play.
    FallSpeed fallSpeed = 0;
    std::optional<int> rowsToGoal;
};

} // namespace tumblegrid::inline grid
