#pragma once

#include <vector>

namespace tumblegrid::inline grid {

/// The lines of one attack, waiting to enter.
struct Incoming {
    int lines = 0;
    int hole = 0; ///< A column.
    int due = 0;  ///< The first tick of the game at which they can enter.

    bool operator==(const Incoming&) const = default;
};

/// Oldest first.
using IncomingQueue = std::vector<Incoming>;

int linesIn(const IncomingQueue& queue);

/// Takes out up to that many lines, oldest first. Gives how many of the lines were not needed.
int cancel(IncomingQueue& queue, int lines);

/// Takes out the rows that enter at a lock in that tick, and gives the hole of each.
std::vector<int> takeDueRows(IncomingQueue& queue, int tick);

} // namespace tumblegrid::inline grid
