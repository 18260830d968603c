#pragma once

#include "libgrid/match/match.hpp"

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <utility>

namespace tumblegrid::inline grid {

/// Simulates a replay again, a tick at a time, and compares each tick with the recording.
class Playback {
public:
    /// The replay must outlive this object. resume() needs `keepsTrack`. Throws whatever `makeBoard` throws.
    Playback(const Replay& replay, const BoardMaker& makeBoard, bool keepsTrack = false);
    /// See Match::fork().
    Playback fork() const { return {*this, m_match.fork()}; }

    /// step() runs one tick, even after a difference. At the end it does nothing and returns false. `watch`
    /// is called after each input, and after the tick.
    using Watcher = std::function<void()>;
    bool step(const Watcher& watch = {});

    /// Steps until the end or a difference.
    void runWhileSame();

    int tick() const { return m_tick; }
    bool atEnd() const { return m_tick == m_replay->ticks(); }

    /// The first tick so far, counting from 0, that differs from the recording.
    std::optional<int> firstDifference() const { return m_firstDifference; }

    Match& match() { return m_match; }
    const Match& match() const { return m_match; }

private:
    Playback(const Playback& other, Match match)
        : m_replay(other.m_replay), m_match(std::move(match)), m_tick(other.m_tick),
          m_inputsDone(other.m_inputsDone), m_firstDifference(other.m_firstDifference) {}
    void applyInputs(const Watcher& watch);
    void checkEnd(const Watcher& watch);

    const Replay* m_replay;
    Match m_match;
    int m_tick = 0;
    std::size_t m_inputsDone = 0;
    std::optional<int> m_firstDifference;
};

/// The outcome at the reader's current tick, but with the checksums of the replay's end.
Outcome recordedOutcome(const Replay& replay, const TrackReader& track);
/// The outcome at the end of the replay's track.
Outcome recordedOutcome(const Replay& replay);

struct VerifyResult {
    std::optional<int> firstDifference; ///< Empty if the replay is verified.
    std::string obstacle;               ///< Why this build cannot make the boards, if it cannot.
    Outcome outcome;                    ///< Taken from the track, if the replay has one and is not verified.

    bool verified() const { return !firstDifference; }
};

/// Simulates the whole replay. An exception from `makeBoard` is passed on only if there is no track to fall
/// back on.
VerifyResult verify(const Replay& replay, const BoardMaker& makeBoard);

/// Returns the match of an unfinished replay, ready to continue, with no key held except by a script. If this
/// build's physics plays the replay differently, a new match starts from the track's last frame. A long
/// physics game takes seconds, so `progress` is called now and then with the fraction done, and may throw to
/// cancel.
Match resume(const Replay& replay, const BoardMaker& makeBoard,
             const std::function<void(double)>& progress = {});

} // namespace tumblegrid::inline grid
