#include "libgrid/match/track/memory.hpp"
#include "libgrid/replay/recorded_outcome.hpp"
#include "libgrid/replay/rerun.hpp"
#include "libpuzzle/base/input_error.hpp"

namespace tumblegrid::inline grid {

Match resume(const Replay& replay, const BoardMaker& makeBoard, const std::function<void(double)>& progress) {
    Rerun rerun(replay, makeBoard, true);
    while (!rerun.firstDifference() && rerun.step())
        if (progress && rerun.tick() % ticksPerSecond == 0)
            progress(static_cast<double>(rerun.tick()) / replay.ticks());
    if (!rerun.firstDifference()) {
        for (int side = 0; side < rerun.match().sides(); ++side)
            if (replay.setup.sides[side].script.empty()) // A script goes on holding its keys.
                rerun.match().release(side);
        rerun.match().seat(playersOf(replay.setup));
        return std::move(rerun.match());
    }
    if (replay.track.empty())
        throw InputError("the saved game cannot go on: it plays differently from tick " +
                         std::to_string(*rerun.firstDifference()));

    MatchSetup setup = replay.setup;
    setup.game.rulesVersion = latestRulesVersion;
    for (const RecordedInput& recorded : replay.inputs)
        if (recorded.input.kind == Input::Kind::Tune)
            setup.game.handling.tune(recorded.input);
    for (int side = 0; side < std::ssize(setup.sides); ++side) {
        std::string& memory = setup.sides[side].memory;
        const Events before = memory.empty() ? Events{} : unpackMemory(memory, setup.game.shapes).scored;
        memory = packMemory(memoryOf(readerOf(replay), side, before));
    }
    return {setup, makeBoard};
}

} // namespace tumblegrid::inline grid
