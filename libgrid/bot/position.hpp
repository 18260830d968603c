#pragma once

#include "libgrid/board/attack.hpp"
#include "libgrid/board/occupancy.hpp"

#include <optional>
#include <string>

namespace tumblegrid::inline grid {

/// A moment of a game on the lattice, as plain data that another thread or program can think about.
struct Position {
    Rules rules;
    ShapeSet shapes;
    Occupancy field;
    std::string queue;           ///< The piece in play, then the previews.
    std::optional<Placement> at; ///< Of the piece in play. Empty: where it appears.
    char held = 0;
    bool canHold = false; ///< For the piece in play. Later ones go by the rules.
    std::string bag;      ///< What the bag holds after the queue, sorted. Empty at its end, or without bags.

    AttackTable table = AttackTable::Standard;
    int streak = 0;               ///< Clearing pieces in a row so far.
    bool backToBack = false;      ///< The last clear was difficult.
    int waiting = 0;              ///< Lines of garbage that have yet to enter.
    std::optional<int> rivalLoad; ///< The opponent's stack height and waiting lines together.
    std::optional<int> rowsToGoal;
};

/// What to do with the piece in play.
struct Plan {
    bool hold = false; ///< Swap first; the landing is then that of the piece which comes.
    char letter = 0;
    Placement landing;
    Spin spin = Spin::None; ///< Unless none, the last move must be a turn that scores so.
};

} // namespace tumblegrid::inline grid
