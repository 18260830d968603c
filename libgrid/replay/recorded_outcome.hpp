#pragma once

#include "libgrid/match/outcome.hpp"
#include "libgrid/match/recording.hpp"
#include "libgrid/match/track/track_reader.hpp"

#include <iterator>

namespace tumblegrid::inline grid {

/// A reader of the replay's track. The replay must have a track, and must outlive the reader.
inline TrackReader readerOf(const Replay& replay) {
    return {replay.track, replay.setup.game.shapes, static_cast<int>(replay.setup.sides.size())};
}

/// The outcome at the reader's current tick, but with the checksums of the replay's end.
inline Outcome recordedOutcome(const Replay& replay, const TrackReader& track) {
    Outcome outcome;
    for (int side = 0; side < std::ssize(replay.checksums); ++side) {
        outcome.push_back({.history = track.history(side), .checksum = replay.checksums[side]});
        track.describe(side, outcome.back().snapshot);
    }
    return outcome;
}

inline Outcome recordedOutcome(const Replay& replay) {
    TrackReader track = readerOf(replay);
    track.seek(replay.ticks());
    return recordedOutcome(replay, track);
}

} // namespace tumblegrid::inline grid
