#pragma once

#include "libgrid/match/match_setup.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace tumblegrid::inline grid {

/// An input for one side, given just before the tick of that number.
struct RecordedInput {
    int tick = 0;
    int side = 0;
    Input input;

    bool operator==(const RecordedInput&) const = default;
};

/// A tick's digit is below this, and depends on every state before it. So a difference is seen in its own
/// tick but for one time in this many, and soon after. Digits are most of a grid replay's size.
inline int tickCheckBase(const MatchSetup& setup) {
    return setup.hasPhysics() ? 256 : 128;
}

/// A match as it was played, finished or not.
struct Replay {
    MatchSetup setup; ///< Only a saved game's has the scripts and programs.
    std::vector<RecordedInput> inputs;
    std::vector<std::uint8_t> tickChecks; ///< A few bits of the checksum after each tick.
    std::vector<std::uint64_t> checksums; ///< Of each side, at the very end.
    bool finished = false;
    std::string track; ///< What was to be seen, for a TrackReader. Empty unless a side is physics.

    std::string
        build; ///< What its physics depends on: see Board::fingerprint(). Empty in release 1.0's files.

    int ticks() const { return static_cast<int>(tickChecks.size()); }
};

/// How much of a match had been recorded at some moment. What lies before a mark never changes.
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
