#pragma once

#include "libgrid/board/attack.hpp"
#include "libgrid/board/board.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace tumblegrid::inline grid {

/// What a player knows of a game, besides the board and the pieces in sight.
struct PlayState {
    char held = 0;
    bool canHold = false; ///< Whether the piece in play can be held. Later pieces follow the rules.
    std::string bag; ///< What the bag holds after the previews, sorted. Empty at its end, or without bags.

    AttackTable table = AttackTable::Standard;
    int streak = 0;               ///< The number of consecutive pieces so far that cleared rows.
    bool backToBack = false;      ///< The last clear was difficult: see isDifficult().
    int waiting = 0;              ///< Lines of garbage that have yet to enter.
    std::optional<int> rivalLoad; ///< The opponent's stack height and waiting lines together.
    std::optional<int> rowsToGoal;
};

/// All that a player can see of a game, for the bot. It is valid until the game next changes.
struct Situation : PlayState {
    const Board& board;
    const Rules& rules;
    const ShapeSet& shapes;
    std::string_view next; ///< The previews' letters.
    int spawns = 0;        ///< A counter that goes up whenever another piece comes into play.
    FallSpeed fallSpeed = 0;
    int ticks = 0;
    std::optional<Power> power{}; ///< The one that is held.
    bool canThrow = false;
};

} // namespace tumblegrid::inline grid
