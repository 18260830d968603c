#pragma once

#include "libgrid/board/rules.hpp"
#include "libgrid/board/traits.hpp"
#include "libpuzzle/base/names.hpp"

#include <cstdint>
#include <string_view>

namespace tumblegrid::inline grid {

/// A place in the table of goals. The game reads only the rows, so a new goal needs no name here.
enum class Goal : std::uint8_t { Marathon, Sprint, Ultra, Dig, Practice, Tower };

struct GoalRules {
    /// What makes one game better than another. A time counts only if the goal was reached.
    enum class Record : std::uint8_t { Score, Time, None };

    Choice choice;
    Record record = Record::Score;

    // What ends it, besides topping out. 0 is no limit.
    int (*rows)(const Rules&) = [](const Rules&) { return 0; };
    int ticks = 0;
    bool digs = false;   ///< It starts on garbage, and ends when all of that is gone.
    bool staged = false; ///< It is played on a stage, and ends when the stage says so.

    bool practice = false; ///< No speed-up, and undo. On the grid, hints.
    bool steady = false;   ///< Gravity stays that of the first level.
    bool splits = false;   ///< Its rows are timed, against the record's.
    std::string_view won = "Finished!";
    std::string_view lost = "Topped out";

    /// Whether the clock decides the result, so that play begins with a countdown.
    bool isTimed() const { return record == Record::Time || ticks > 0; }
};

const GoalRules& rulesOf(Goal goal);
const Names<Goal>& goalNames();

/// Whether presses beyond the fewest are counted as faults.
inline bool judgesFinesse(Goal goal, const BoardTraits& board) {
    return (rulesOf(goal).practice || rulesOf(goal).splits) && board.steering == Steering::Exact;
}

} // namespace tumblegrid::inline grid
