#pragma once

#include "libgrid/match/track/track_reader.hpp"
#include "libgrid/replay/playback.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace tumblegrid::inline grid {

/// Plays a replay for a viewer. It simulates while the checksums agree, and otherwise shows the track.
/// Pause and speed are the viewer's: it calls step() as often as it likes.
class ReplayPlayer {
public:
    enum class Source : std::uint8_t {
        Simulated,  ///< And the same as recorded, so far.
        CatchingUp, ///< The track, after a seek, until the simulation gets there.
        Recorded,   ///< The track, not verified: this build plays it differently, or cannot play it.
        Diverged    ///< Simulated, but not as recorded, and there is no track.
    };

    /// Throws what the maker throws only if there is no track to fall back on.
    ReplayPlayer(Replay replay, BoardMaker makeBoard);
    ReplayPlayer(const ReplayPlayer&) = delete;
    ReplayPlayer& operator=(const ReplayPlayer&) = delete;

    /// One tick on, unless at the end.
    void step();

    /// Either way, to a tick that is clamped to the replay. What is passed over makes no news.
    void seek(int tick);

    /// The simulation has yet to reach the present tick. While paused, catchUp() takes it a little nearer.
    bool behind() const { return m_playback && m_playback->tick() < m_tick; }
    void catchUp();

    const Replay& replay() const { return m_replay; }
    int sides() const { return static_cast<int>(m_replay.setup.sides.size()); }
    int tick() const { return m_tick; }
    bool atEnd() const { return m_tick == m_replay.ticks(); }

    Source source() const;
    std::optional<int> firstDifference() const { return m_firstDifference; }

    void describe(int side, Snapshot& snapshot) const;
    const std::vector<PieceRecord>& history(int side) const;
    GameEvents takeEvents(int side);

    /// Empty while the track shows.
    std::span<const int> rowTicks(int side) const;

    /// To play on from. From the track it has only the pieces in sight, and no combo.
    Checkpoint checkpoint(int side) const;

    /// As of the present tick. While the track shows, the checksums are those recorded at the end.
    Outcome outcome() const;

private:
    bool showsTrack() const;
    void restartSimulation();
    void simulate(int maxTicks);
    void dropEvents();

    Replay m_replay;
    BoardMaker m_makeBoard;
    std::optional<Playback> m_playback;
    std::optional<TrackReader> m_track;
    std::optional<int> m_firstDifference;
    int m_tick = 0;
};

} // namespace tumblegrid::inline grid
