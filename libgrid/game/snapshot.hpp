#pragma once

#include "libgrid/board/events.hpp"
#include "libgrid/board/view.hpp"
#include "libgrid/game/attacks.hpp"
#include "libgrid/game/power_slot.hpp"
#include "libgrid/game/scoring.hpp"
#include "libgrid/game/setup.hpp"
#include "libpuzzle/base/shared_vector.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::inline grid {

/// How a round of versus ended for one side.
struct RoundResult {
    Tally tally;
    Ending ending = Ending::Limit;

    bool operator==(const RoundResult&) const = default;
};

/// All that is shown of a game at one moment, whether it is live or comes from a recorded track.
struct Snapshot {
    BoardView board;
    Tally tally;
    Feats feats;
    int level = 1;
    std::string next;
    char held = 0;
    bool canHold = false;
    std::optional<int> rowsToGoal;
    std::optional<Ending> ending;
    std::optional<PowerSlot> powers; ///< Empty in a game without powers.

    // These are for versus.
    IncomingQueue incoming;
    std::vector<RoundResult> earlierRounds;
    int breakTicks = 0; ///< The ticks until the next round starts. See Referee.

    /// The rounds won, this one included.
    int wins() const {
        return static_cast<int>(std::ranges::count(earlierRounds, Ending::Won, &RoundResult::ending)) +
               (ending == Ending::Won ? 1 : 0);
    }
};

/// How things stood once a piece had landed, for charts.
struct PieceRecord {
    std::vector<Cell> cells;
    int stackHeight = 0;
    int gaps = 0;
    std::int64_t score = 0;

    bool operator==(const PieceRecord&) const = default;
};

using PieceHistory = SharedVector<PieceRecord>;

/// The state of an unfinished game as a track records it, from which the game can be resumed.
struct ResumeState {
    Snapshot last;
    Snapshot earlier; ///< A snapshot from a few ticks before `last`.
    PieceHistory history;
    Events scored; ///< Every Locked, RowsCleared and Raised event, in order, to rebuild combos and the like.
};

inline int peakOf(const PieceHistory& history) {
    return history.empty() ? 0
                           : std::ranges::max_element(history, {}, &PieceRecord::stackHeight)->stackHeight;
}

} // namespace tumblegrid::inline grid
