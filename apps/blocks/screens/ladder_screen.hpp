#pragma once

#include "apps/ui/widgets/screen.hpp"

#include <memory>

namespace tumblegrid::blocks {

/// The bot's levels as a staircase, with how far the player has got on each kind of board.
std::unique_ptr<Screen> openLadder(Shell& shell);

} // namespace tumblegrid::blocks
