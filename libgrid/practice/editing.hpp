#pragma once

#include "libgrid/game/checkpoint.hpp"

#include <optional>
#include <span>
#include <string>

/// The edits that the practice room makes to a checkpoint.
namespace tumblegrid::inline grid {

/// Fills cells with a colour, or empties them if there is none. A pile that has tumbled is first snapped to
/// the nearest cells.
void paint(Checkpoint& checkpoint, const Rules& rules, std::span<const Cell> cells,
           std::optional<Colour> colour);

/// Sets the pieces that come next. After them come new ones from the game's seed.
void setQueue(Checkpoint& checkpoint, GameSetup game, const std::string& letters);

/// The set-up of a game that starts from the checkpoint, with nothing scored.
GameSetup startingFrom(const Checkpoint& checkpoint, GameSetup game);

} // namespace tumblegrid::inline grid
