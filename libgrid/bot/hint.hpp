#pragma once

#include "libgrid/board/situation.hpp"
#include "libgrid/bot/planner.hpp"

#include <optional>

namespace tumblegrid::inline grid {

/// Where the bot would put the piece in play, or the one that a hold would bring. Empty with no piece.
/// It takes well under a millisecond; ask again when Situation::spawns changes.
std::optional<Plan> hintFor(const Situation& situation);

} // namespace tumblegrid::inline grid
