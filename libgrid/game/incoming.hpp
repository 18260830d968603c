#pragma once

#include <vector>

namespace tumblegrid::inline grid {

/// The lines of one attack, waiting to enter.
struct Incoming {
    int lines = 0;
    int hole = 0; ///< The column that the garbage rows leave open.
    int due = 0;  ///< The first tick of the game at which they can enter.

    bool operator==(const Incoming&) const = default;
};

/// The waiting attacks, oldest first.
using IncomingQueue = std::vector<Incoming>;

int linesIn(const IncomingQueue& queue);

/// Cancels up to `lines` waiting lines, oldest first. Returns how many of `lines` are left over.
int cancel(IncomingQueue& queue, int lines);

/// Removes the rows that enter when a piece locks at `tick`, and returns the hole of each.
std::vector<int> takeDueRows(IncomingQueue& queue, int tick);

} // namespace tumblegrid::inline grid
