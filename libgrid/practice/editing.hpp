#pragma once

#include "libgrid/game/checkpoint.hpp"

#include <optional>
#include <span>
#include <string>

/// What the practice room does to a checkpoint.
namespace tumblegrid::inline grid {

/// Colours cells, or with no colour empties them. A pile that has tumbled first goes to the nearest cells.
void paint(Checkpoint& checkpoint, const Rules& rules, std::span<const Cell> cells,
           std::optional<Colour> colour);

/// These pieces come next, and then new ones by the game's seed.
void setQueue(Checkpoint& checkpoint, GameSetup game, const std::string& letters);

/// The game that starts from there, with nothing scored.
GameSetup startingFrom(const Checkpoint& checkpoint, GameSetup game);

} // namespace tumblegrid::inline grid
