#pragma once

#include "libgrid/game/setup.hpp"
#include "libgrid/practice/blueprint.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::inline grid {

/// Searches for the order in which a blueprint's steps can be played, and for the keys that play them. Each
/// search gives up after a few thousand positions.

/// The keys that play one step next, as part of a solution. Empty if the piece cannot get there, or would not
/// stay there.
std::optional<std::string> keysFor(const GameSetup& game, const Blueprint& blueprint, std::size_t step,
                                   Blueprint::Placed placed);

/// An order for the steps that are not `placed`, whatever the queue. Earlier steps are tried first.
std::optional<std::vector<std::size_t>> anyOrder(const GameSetup& game, const Blueprint& blueprint,
                                                 Blueprint::Placed placed);

/// A solution that plays every step with the game's queue and hold.
std::optional<std::string> solve(const GameSetup& game, const Blueprint& blueprint);

} // namespace tumblegrid::inline grid
