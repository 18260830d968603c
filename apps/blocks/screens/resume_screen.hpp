#pragma once

#include "apps/blocks/game_record.hpp"
#include "apps/ui/widgets/screen.hpp"

#include <memory>

namespace tumblegrid::blocks {

/// Plays an unfinished game again up to where it was left, showing how far it has got, and then gives
/// way to the game itself. Throws std::runtime_error if the game cannot be read, or is open in another
/// window.
std::unique_ptr<Screen> openSavedGame(Shell& shell, const GameRecord& card);

} // namespace tumblegrid::blocks
