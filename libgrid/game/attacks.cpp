#include "libgrid/game/attacks.hpp"

#include <algorithm>
#include <iterator>

namespace tumblegrid::inline grid {

int linesIn(const IncomingQueue& queue) {
    int lines = 0;
    for (const Incoming& attack : queue)
        lines += attack.lines;
    return lines;
}

Attacks::Lines Attacks::countClear(const Clear& clear, const std::optional<VersusRules>& versus, bool sliced,
                                   Tally& tally) {
    m_lockedWithoutClear = false;
    const int pressure = pressureAt(versus ? tally.ticks : 0);
    const int byTable = attackOf(clear, versus.value_or(VersusRules{}).table, pressure);
    tally.attack += byTable;
    if (!versus)
        return {};
    // Sliced rows clear one at a time, which by the attack table would earn nothing.
    const int bonus = sliced ? std::max(0, clear.rows * pressure / pressureAt(0) - byTable) : 0;
    Lines lines{.sent = byTable + bonus};
    for (; lines.sent > 0 && !m_incoming.empty(); --lines.sent, ++lines.cancelled)
        dropOldestLine();
    tally.attack += bonus;
    tally.bonus += bonus;
    tally.sent += lines.sent;
    tally.bonusSent += std::min(lines.sent, bonus);
    if (lines.sent > 0)
        m_sent.push_back(lines.sent);
    return lines;
}

std::vector<int> Attacks::takeDueRows(int tick) {
    std::vector<int> holes;
    if (!std::exchange(m_lockedWithoutClear, false))
        return holes;
    while (std::ssize(holes) < maxRowsPerLock && !m_incoming.empty() && m_incoming.front().due <= tick) {
        holes.push_back(m_incoming.front().hole);
        dropOldestLine();
    }
    return holes;
}

void Attacks::dropOldestLine() {
    if (--m_incoming.front().lines == 0)
        m_incoming.erase(m_incoming.begin());
}

} // namespace tumblegrid::inline grid
