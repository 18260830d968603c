#pragma once

#include "libgrid/board/events.hpp"
#include "libgrid/game/snapshot.hpp"

#include <vector>

namespace tumblegrid::inline grid {

/// What a track remembers of a game that was broken off.
struct ResumeState {
    Snapshot last;
    Snapshot earlier; ///< A few ticks before.
    std::vector<PieceRecord> history;
    Events scored; ///< Every Locked, RowsCleared and Raised, in order: combos and the like follow from them.
};

} // namespace tumblegrid::inline grid
