#pragma once

#include "libgrid/match/match.hpp"

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

namespace tumblegrid::inline grid {

/// Simulates a replay again, a tick at a time, and holds each tick against the recording.
class Playback {
public:
    /// The replay must outlive it. To resume() from it, it must keep a track. Throws what the maker throws.
    Playback(const Replay& replay, const BoardMaker& makeBoard, bool keepsTrack = false);

    /// False, and nothing happens, at the end. It goes on past a difference. `watch` is called after each
    /// input, and after the tick.
    using Watcher = std::function<void()>;
    bool step(const Watcher& watch = {});

    /// Steps until the end or a difference.
    void runWhileSame();

    int tick() const { return m_tick; }
    bool atEnd() const { return m_tick == m_replay->ticks(); }

    /// Counting from 0, among the ticks so far.
    std::optional<int> firstDifference() const { return m_firstDifference; }

    Match& match() { return m_match; }
    const Match& match() const { return m_match; }

private:
    void applyInputs(const Watcher& watch);
    void checkEnd(const Watcher& watch);

    const Replay* m_replay;
    Match m_match;
    int m_tick = 0;
    std::size_t m_inputsDone = 0;
    std::optional<int> m_firstDifference;
};

struct Verdict {
    std::optional<int> firstDifference; ///< Empty: verified.
    std::string obstacle;               ///< Why this build cannot make the boards, if it cannot.
    Outcome outcome;                    ///< From the track, if there is one and it is not verified.

    bool verified() const { return !firstDifference; }
};

/// Simulates the whole replay. Throws what the maker throws only if there is no track to fall back on.
Verdict verify(const Replay& replay, const BoardMaker& makeBoard);

/// The match of an unfinished replay, ready to go on with no key held but a script's. If the physics of this
/// build plays it differently, a new match goes on from the track's last frame. A long physics game takes
/// seconds: `progress` hears the share done now and then, and may throw to give up.
Match resume(const Replay& replay, const BoardMaker& makeBoard,
             const std::function<void(double)>& progress = {});

} // namespace tumblegrid::inline grid
