#pragma once

#include "apps/ui/widgets/screen.hpp"
#include "libgrid/records/game_record.hpp"

#include <memory>

namespace tumblegrid::blocks {

/// Opens a screen that replays an unfinished game up to where it was left, with a progress bar, and then
/// replaces itself with the game. Throws std::runtime_error if the game cannot be read, or is open in another
/// window.
std::unique_ptr<Screen> openSavedGame(Shell& shell, const GameRecord& record);

} // namespace tumblegrid::blocks
