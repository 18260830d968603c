#pragma once

#include "libgrid/board/events.hpp"
#include "libgrid/game/snapshot.hpp"

#include <vector>

namespace tumblegrid::inline grid {

/// What a track remembers of a game that was broken off.
struct GameMemory {
    Snapshot last;
    Snapshot earlier; ///< A few ticks before.
    std::vector<PieceRecord> history;
    Events scored; ///< Every Locked and RowsCleared, in order: combos and back-to-back runs follow from them.
};

} // namespace tumblegrid::inline grid
