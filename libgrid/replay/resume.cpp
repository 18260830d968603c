#include "libgrid/replay/recorded_outcome.hpp"
#include "libgrid/replay/rerun.hpp"
#include "libpuzzle/base/input_error.hpp"

namespace tumblegrid::inline grid {
namespace {

CarriedOver carriedOverFrom(const Snapshot& last) {
    CarriedOver carried{.queue = last.next, .held = last.held, .start = last.tally, .ended = last.ending};
    if (last.board.piece)
        carried.queue.insert(0, 1, last.board.piece->letter);
    std::ranges::copy_if(last.board.pile, std::back_inserter(carried.field), isSound);
    return carried;
}

} // namespace

Match resume(const Replay& replay, const BoardMaker& makeBoard, const std::function<void(double)>& progress) {
    Rerun rerun(replay, makeBoard, true);
    while (!rerun.firstDifference() && rerun.step())
        if (progress && rerun.tick() % ticksPerSecond == 0)
            progress(static_cast<double>(rerun.tick()) / replay.ticks());
    if (!rerun.firstDifference()) {
        rerun.match().releaseAll();
        rerun.match().seat(playersOf(replay.setup));
        return std::move(rerun.match());
    }
    if (replay.track.empty())
        throw InputError("the saved game cannot go on: it plays differently from tick " +
                         std::to_string(*rerun.firstDifference()));

    MatchSetup setup = replay.setup;
    const Outcome last = recordedOutcome(replay);
    for (std::size_t side = 0; side < last.size(); ++side)
        setup.sides[side].carriedOver = carriedOverFrom(last[side].snapshot);
    return {setup, makeBoard};
}

} // namespace tumblegrid::inline grid
