#include "libgrid/game/incoming.hpp"

#include "libgrid/board/attack.hpp"

#include <iterator>

namespace tumblegrid::inline grid {
namespace {

void dropOldestLine(IncomingQueue& queue) {
    if (--queue.front().lines == 0)
        queue.erase(queue.begin());
}

} // namespace

int linesIn(const IncomingQueue& queue) {
    int lines = 0;
    for (const Incoming& attack : queue)
        lines += attack.lines;
    return lines;
}

int cancel(IncomingQueue& queue, int lines) {
    for (; lines > 0 && !queue.empty(); --lines)
        dropOldestLine(queue);
    return lines;
}

std::vector<int> takeDueRows(IncomingQueue& queue, int tick) {
    std::vector<int> holes;
    while (std::ssize(holes) < maxRowsPerLock && !queue.empty() && queue.front().due <= tick) {
        holes.push_back(queue.front().hole);
        dropOldestLine(queue);
    }
    return holes;
}

} // namespace tumblegrid::inline grid
