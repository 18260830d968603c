#include "libgrid/practice/splits.hpp"

#include <algorithm>

namespace tumblegrid::inline grid {

std::vector<int> splitsOf(std::span<const int> rowTicks, std::size_t step) {
    std::vector<int> splits;
    for (std::size_t rows = step; rows <= rowTicks.size(); rows += step)
        splits.push_back(rowTicks[rows - 1]);
    return splits;
}

std::optional<int> gapToRecord(std::span<const int> rowTicks, int tick, std::span<const int> record) {
    const std::size_t rows = rowTicks.size();
    if (rows > record.size())
        return std::nullopt;
    const int latest = rows > 0 ? rowTicks.back() - record[rows - 1] : 0;
    const int gap = rows < record.size() ? std::max(latest, tick - record[rows]) : latest;
    return rows > 0 || gap > 0 ? std::optional(gap) : std::nullopt;
}

void RecordRun::advance() {
    const int ticks = m_replay.setup.hasPhysics() ? 10 : 200;
    for (int tick = 0; tick < ticks && !m_playback.firstDifference(); ++tick)
        m_playback.step();
}

std::span<const int> RecordRun::rowTicks() const {
    return m_playback.firstDifference() ? std::span<const int>() : m_playback.match().game().rowTicks();
}

} // namespace tumblegrid::inline grid
