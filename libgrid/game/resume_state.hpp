#pragma once

#include "libgrid/board/events.hpp"
#include "libgrid/game/snapshot.hpp"

#include <vector>

namespace tumblegrid::inline grid {

/// The state of an unfinished game as a track records it, from which the game can be resumed.
struct ResumeState {
    Snapshot last;
    Snapshot earlier; ///< A snapshot from a few ticks before `last`.
    std::vector<PieceRecord> history;
    Events scored; ///< Every Locked, RowsCleared and Raised event, in order, to rebuild combos and the like.
};

} // namespace tumblegrid::inline grid
