#include "puzzle/input_error.hpp"
#include "replay/recorded_outcome.hpp"
#include "replay/rerun.hpp"

namespace tumblegrid {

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

} // namespace tumblegrid
