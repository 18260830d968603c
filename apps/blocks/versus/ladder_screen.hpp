#pragma once

#include "apps/ui/widgets/screen.hpp"

#include <memory>

namespace tumblegrid::blocks {

/// Opens the ladder: the bot's levels drawn as a staircase, with the player's progress on each kind of board.
std::unique_ptr<Screen> openLadder(Shell& shell);

} // namespace tumblegrid::blocks
