#include "libgrid/replay/playback.hpp"
#include "libgrid/replay/recorded_outcome.hpp"
#include "libpuzzle/base/input_error.hpp"

namespace tumblegrid::inline grid {

VerifyResult verify(const Replay& replay, const BoardMaker& makeBoard) {
    std::optional<Playback> playback;
    try {
        playback.emplace(replay, makeBoard);
    } catch (const InputError& error) {
        if (replay.track.empty())
            throw;
        return {.firstDifference = 0, .obstacle = error.what(), .outcome = recordedOutcome(replay)};
    }
    playback->runWhileSame();
    if (playback->firstDifference() && !replay.track.empty())
        return {.firstDifference = playback->firstDifference(), .outcome = recordedOutcome(replay)};
    while (!playback->atEnd())
        playback->step();
    return {.firstDifference = playback->firstDifference(), .outcome = playback->match().outcome()};
}

} // namespace tumblegrid::inline grid
