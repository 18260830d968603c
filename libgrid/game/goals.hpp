#pragma once

#include "libgrid/board/rules.hpp"
#include "libgrid/board/traits.hpp"
#include "libpuzzle/base/names.hpp"

#include <cstdint>
#include <string_view>
#include <vector>

namespace tumblegrid::inline grid {

/// An index into the table of goals. The game reads only the table's rows, so a new goal needs no name here.
enum class Goal : std::uint8_t { Marathon, Sprint, Ultra, Dig, Practice, Tower, Survival };

struct GoalRules {
    /// What makes one game better than another. A Time counts only if the goal was reached, and the shorter
    /// is
    /// better. With Endurance, the longer time is better.
    enum class Record : std::uint8_t { Score, Time, Endurance, None };

    Choice choice;
    Record record = Record::Score;

    // The rows and the ticks that end the game. 0 means no limit.
    int (*rows)(const Rules&) = [](const Rules&) { return 0; };
    int ticks = 0;
    std::vector<int> lengths{}; ///< The rows that menus offer. If there are any, GameSetup::rows applies.
    bool digs = false;          ///< The game starts on garbage, and ends when all the garbage is gone.
    bool rises = false;         ///< Garbage comes by the clock, ever faster.
    bool staged = false;        ///< The game is played on a tower stage, which decides when it ends.

    bool practice = false; ///< The game never speeds up, and allows undo. On the grid it has hints.
    bool steady = false;   ///< Gravity stays that of the first level.
    bool splits = false;   ///< Each row is timed, and compared with the record run.
    std::string_view won = "Finished!";
    std::string_view lost = "Topped out";

    /// Whether the clock decides the result, so that play begins with a countdown.
    bool isTimed() const { return record == Record::Time || record == Record::Endurance || ticks > 0; }
};

const GoalRules& rulesOf(Goal goal);
const Names<Goal>& goalNames();

/// Whether presses beyond the fewest are counted as faults.
inline bool judgesFinesse(Goal goal, const BoardTraits& board) {
    return (rulesOf(goal).practice || rulesOf(goal).splits) && board.steering == Steering::Exact;
}

} // namespace tumblegrid::inline grid
