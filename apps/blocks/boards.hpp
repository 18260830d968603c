#pragma once

#include "match/board_choice.hpp"
#include "world/settings.hpp"

namespace tumblegrid {

/// The program's BoardMaker, and the only code that names the concrete boards.
std::unique_ptr<Board> makeBoard(const BoardChoice& choice, const Rules& rules);

physics::WorldOverrides overridesOf(const BoardChoice::World& world);

} // namespace tumblegrid
