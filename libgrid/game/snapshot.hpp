#pragma once

#include "libgrid/board/view.hpp"
#include "libgrid/game/setup.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::inline grid {

/// All that is shown of a game at one moment, whether it is live or comes from a recorded track.
struct Snapshot {
    BoardView board;
    Tally tally;
    int level = 1;
    std::string next;
    char held = 0;
    bool canHold = false;
    std::optional<int> rowsToGoal;
    std::optional<Ending> ending;
};

/// How things stood once a piece had landed, for charts.
struct PieceRecord {
    std::vector<Cell> cells;
    int stackHeight = 0;
    int gaps = 0;
    std::int64_t score = 0;

    bool operator==(const PieceRecord&) const = default;
};

} // namespace tumblegrid::inline grid
