#pragma once

#include "libgrid/replay/playback.hpp"

#include <optional>
#include <span>
#include <utility>
#include <vector>

/// How a sprint is going. `rowTicks` are as Game::rowTicks() gives them.
namespace tumblegrid::inline grid {

inline constexpr int rowsPerSplit = 10;

/// The tick at which each tenth row went.
std::vector<int> splitsOf(std::span<const int> rowTicks);

/// The ticks by which a run is behind the record's, or below 0 ahead: as of its latest row, unless the next
/// is later still. Empty until there is something to compare.
std::optional<int> gapToRecord(std::span<const int> rowTicks, int tick, std::span<const int> record);

/// The record's own run. It is simulated a little at a time, so that a game starts at once.
class RecordRun {
public:
    RecordRun(Replay replay, const BoardMaker& makeBoard)
        : m_replay(std::move(replay)), m_playback(m_replay, makeBoard) {}
    RecordRun(const RecordRun&) = delete;
    RecordRun& operator=(const RecordRun&) = delete;
    ~RecordRun() = default;

    /// Call once a frame. It runs far ahead of any game.
    void advance();

    /// Empty if this build plays it differently.
    std::span<const int> rowTicks() const;

private:
    Replay m_replay;
    Playback m_playback;
};

} // namespace tumblegrid::inline grid
