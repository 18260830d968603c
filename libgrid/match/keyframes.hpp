#pragma once

#include "libgrid/match/playback.hpp"
#include "libgrid/replay/track/track_reader.hpp"
#include "libpuzzle/base/task.hpp"

#include <vector>

namespace tumblegrid::inline grid {

/// A replay's state at even intervals, so that a seek costs the same anywhere in it. They are made on another
/// thread. A replay with a track has keyframes of that, and any other has them of its simulation.
class Keyframes {
public:
    static constexpr int interval = 30 * ticksPerSecond;

    /// The replay must outlive this object.
    Keyframes(const Replay& replay, const BoardMaker& makeBoard);

    /// These jump to the last keyframe at or before `tick`, unless it is as quick to go on from where they
    /// are, or from the start. They wait for the keyframes if they need them.
    void approach(TrackReader& track, int tick);
    void approach(Playback& playback, int tick);

private:
    struct Frames {
        std::vector<TrackReader> tracks;
        std::vector<Playback> playbacks;
    };

    const Frames& frames();

    Frames m_frames;
    Task<Frames> m_making;
};

} // namespace tumblegrid::inline grid
