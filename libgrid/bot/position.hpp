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
    std::optional<Placement> at; ///< Where the piece in play is. Empty: at its spawn position.
    char held = 0;
    bool canHold = false; ///< Whether the piece in play can be held. Later pieces follow the rules.
    std::string bag;      ///< What the bag holds after the queue, sorted. Empty at its end, or without bags.

    AttackTable table = AttackTable::Standard;
    int streak = 0;               ///< The number of consecutive pieces so far that cleared rows.
    bool backToBack = false;      ///< The last clear was difficult: see isDifficult().
    int waiting = 0;              ///< Lines of garbage that have yet to enter.
    std::optional<int> rivalLoad; ///< The opponent's stack height and waiting lines together.
    std::optional<int> rowsToGoal;
};

/// What to do with the piece in play.
struct Plan {
    bool hold = false; ///< Hold first; the landing is then that of the piece which the hold brings.
    char letter = 0;
    Placement landing;
    Spin spin = Spin::None; ///< Unless None, the last move must be a turn that scores this spin.
};

} // namespace tumblegrid::inline grid
