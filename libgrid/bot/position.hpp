#pragma once

#include "libgrid/board/occupancy.hpp"
#include "libgrid/board/situation.hpp"

#include <optional>
#include <string>

namespace tumblegrid::inline grid {

/// A moment of a game on the lattice, as plain data that another thread or program can think about.
struct Position : PlayState {
    Rules rules;
    ShapeSet shapes;
    Occupancy field;
    std::string queue;           ///< The piece in play, then the previews.
    std::optional<Placement> at; ///< Where the piece in play is. Empty: at its spawn position.
};

/// What to do with the piece in play.
struct Plan {
    bool hold = false; ///< Hold first; the landing is then that of the piece which the hold brings.
    char letter = 0;
    Placement landing;
    Spin spin = Spin::None; ///< Unless None, the last move must be a turn that scores this spin.
};

} // namespace tumblegrid::inline grid
