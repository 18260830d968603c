#pragma once

#include "libgrid/match/playback.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

/// How a sprint is going. `rowTicks` are as Game::rowTicks() gives them.
namespace tumblegrid::inline grid {

/// Ten, or more in a long sprint, which then has five splits.
constexpr int rowsPerSplit(int goalRows) {
    return std::max(10, (goalRows + 4) / 5);
}

/// The tick at which every `step`-th row was cleared.
std::vector<int> splitsOf(std::span<const int> rowTicks, std::size_t step);

/// The ticks by which a run is behind the record run; negative if it is ahead. This is the gap at the latest
/// row, or the time by which the next row is overdue if that is greater. Empty until there is something to
/// compare.
std::optional<int> gapToRecord(std::span<const int> rowTicks, int tick, std::span<const int> record);

/// The replay of the record run. It is simulated a little at a time, so that a game starts at once.
class RecordRun {
public:
    RecordRun(Replay replay, const BoardMaker& makeBoard)
        : m_replay(std::move(replay)), m_playback(m_replay, makeBoard) {}
    RecordRun(const RecordRun&) = delete;
    RecordRun& operator=(const RecordRun&) = delete;
    ~RecordRun() = default;

    /// Simulates some more ticks. Call it once a frame, which keeps it far ahead of any live game.
    void advance();

    /// The tick at which each row was cleared. Empty if this build plays the replay differently.
    std::span<const int> rowTicks() const;

private:
    Replay m_replay;
    Playback m_playback;
};

} // namespace tumblegrid::inline grid
