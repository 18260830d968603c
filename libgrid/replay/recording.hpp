#pragma once

#include "libgrid/game/parting.hpp"
#include "libgrid/replay/track/track_reader.hpp"
#include "libgrid/setup/match_setup.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace tumblegrid::inline grid {

/// An input for one side, applied just before tick number `tick`.
struct RecordedInput {
    int tick = 0;
    int side = 0;
    Input input;

    bool operator==(const RecordedInput&) const = default;
};

/// The modulus of the running checksum that a replay stores for each tick. The checksum covers all earlier
/// states, so a divergence is missed in its own tick only once in this many times, and is then caught soon
/// after. These values make up most of a grid replay's size.
inline int tickCheckBase(const MatchSetup& setup) {
    return setup.hasPhysics() ? 256 : 128;
}

/// A match as it was played, finished or not.
struct Replay {
    MatchSetup setup; ///< Has the scripts and programs only in a saved game.
    std::vector<RecordedInput> inputs;
    std::vector<std::uint8_t> tickChecks; ///< A few bits of the checksum after each tick.
    std::vector<std::uint64_t> checksums; ///< Each side's checksum at the very end.
    bool finished = false;
    /// The recorded snapshots, for a TrackReader. Empty unless a side has a physics board.
    std::string track;

    std::string
        build; ///< What its physics depends on: see Board::fingerprint(). Empty in release 1.0's files.

    /// Those of a comparison, so that a viewer knows them ahead, and without simulating.
    Partings partings{};

    int ticks() const { return static_cast<int>(tickChecks.size()); }
};

/// A reader of the replay's track. The replay must have a track, and must outlive the reader.
inline TrackReader readerOf(const Replay& replay) {
    return {replay.track, replay.setup.game.shapes, static_cast<int>(replay.setup.sides.size())};
}

/// How much of a match had been recorded at some moment. The data before a mark never changes.
struct ReplayMark {
    int ticks = 0;
    std::size_t inputs = 0;
    std::size_t trackBytes = 0;
};

/// What a match has added to its replay since a mark.
struct Continuation {
    ReplayMark from;
    std::vector<RecordedInput> inputs;
    std::vector<std::uint8_t> tickChecks;
    std::vector<std::uint64_t> checksums;
    std::string track;
};

} // namespace tumblegrid::inline grid
