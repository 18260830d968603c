#pragma once

#include "records/game_card.hpp"
#include "ui/screen.hpp"

namespace tumblegrid {

/// Plays an unfinished game again up to where it was left, showing how far it has got, and then gives
/// way to the game itself. Throws std::runtime_error if the game cannot be read.
std::unique_ptr<Screen> openSavedGame(Shell& shell, const GameCard& card);

} // namespace tumblegrid
