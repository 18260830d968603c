#pragma once

#include "libgrid/match/board_choice.hpp"
#include "libphysics/world/settings.hpp"

namespace tumblegrid::blocks {

/// The program's BoardMaker, and the only code that names the concrete boards.
std::unique_ptr<Board> makeBoard(const BoardChoice& choice, const Rules& rules);

physics::WorldOverrides overridesOf(const BoardChoice::World& world);

} // namespace tumblegrid::blocks
