#include "libgrid/replay/recorded_outcome.hpp"
#include "libgrid/replay/rerun.hpp"
#include "libpuzzle/base/input_error.hpp"

namespace tumblegrid::inline grid {

Verdict verify(const Replay& replay, const BoardMaker& makeBoard) {
    std::optional<Rerun> rerun;
    try {
        rerun.emplace(replay, makeBoard);
    } catch (const InputError& error) {
        if (replay.track.empty())
            throw;
        return {.firstDifference = 0, .obstacle = error.what(), .outcome = recordedOutcome(replay)};
    }
    rerun->runWhileSame();
    if (rerun->firstDifference() && !replay.track.empty())
        return {.firstDifference = rerun->firstDifference(), .outcome = recordedOutcome(replay)};
    while (!rerun->atEnd())
        rerun->step();
    return {.firstDifference = rerun->firstDifference(), .outcome = rerun->match().outcome()};
}

} // namespace tumblegrid::inline grid
