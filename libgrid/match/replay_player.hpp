#pragma once

#include "libgrid/match/keyframes.hpp"
#include "libgrid/replay/track/track_reader.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace tumblegrid::inline grid {

/// Plays a replay for a viewer. It simulates while the checksums agree, and otherwise shows the track. The
/// viewer controls pause and speed by how often it calls step().
class ReplayPlayer {
public:
    enum class Source : std::uint8_t {
        Simulated,  ///< Simulated, and so far the same as recorded.
        CatchingUp, ///< The track, after a seek, until the simulation gets there.
        Recorded,   ///< The track, not verified: this build plays it differently, or cannot play it.
        Diverged    ///< Simulated, but not as recorded, and there is no track.
    };

    /// An exception from `makeBoard` is passed on only if there is no track to fall back on.
    ReplayPlayer(Replay replay, BoardMaker makeBoard);
    ReplayPlayer(const ReplayPlayer&) = delete;
    ReplayPlayer& operator=(const ReplayPlayer&) = delete;

    /// Advances by one tick, unless at the end.
    void step();

    /// Seeks forwards or backwards, to a tick that is clamped to the replay. Skipped ticks produce no events.
    void seek(int tick);

    /// Whether the simulation has yet to reach the current tick. While paused, call catchUp() to bring it a
    /// little nearer.
    bool behind() const { return m_playback && m_playback->tick() < m_tick; }
    void catchUp();

    const Replay& replay() const { return m_replay; }
    int sides() const { return static_cast<int>(m_replay.setup.sides.size()); }
    int tick() const { return m_tick; }
    bool atEnd() const { return m_tick == m_replay.ticks(); }

    Source source() const;
    std::optional<int> firstDifference() const { return m_firstDifference; }

    void describe(int side, Snapshot& snapshot) const;
    GameEvents takeEvents(int side);

    /// All the partings of a comparison. A replay that does not store them has those simulated so far.
    std::span<const Parting> partings() const;

    /// See Game::rowTicks(). Empty while the track is shown.
    std::span<const int> rowTicks(int side) const;

    /// A checkpoint from which a person can play on. If it comes from the track, it has only the pieces in
    /// sight, and no combo.
    Checkpoint checkpoint(int side) const;

    /// The outcome at the current tick. While the track is shown, the checksums are the ones recorded at the
    /// end.
    Outcome outcome() const;

private:
    bool showsTrack() const;
    void restartSimulation();
    void simulate(int maxTicks);
    void dropEvents();

    Replay m_replay;
    BoardMaker m_makeBoard;
    Keyframes m_keyframes{m_replay, m_makeBoard};
    std::optional<Playback> m_playback;
    std::optional<TrackReader> m_track;
    std::optional<int> m_firstDifference;
    int m_tick = 0;
};

} // namespace tumblegrid::inline grid
