#include "libgrid/match/track/resume_packing.hpp"
#include "libgrid/replay/playback.hpp"
#include "libgrid/replay/recorded_outcome.hpp"
#include "libpuzzle/base/input_error.hpp"

namespace tumblegrid::inline grid {

Match resume(const Replay& replay, const BoardMaker& makeBoard, const std::function<void(double)>& progress) {
    Playback playback(replay, makeBoard, true);
    while (!playback.firstDifference() && playback.step())
        if (progress && playback.tick() % ticksPerSecond == 0)
            progress(static_cast<double>(playback.tick()) / replay.ticks());
    if (!playback.firstDifference()) {
        for (int side = 0; side < playback.match().sides(); ++side)
            if (replay.setup.sides[side].script.empty()) // A script goes on holding its keys.
                playback.match().release(side);
        playback.match().seat(playersOf(replay.setup));
        return std::move(playback.match());
    }
    if (replay.track.empty())
        throw InputError("the saved game cannot go on: it plays differently from tick " +
                         std::to_string(*playback.firstDifference()));

    MatchSetup setup = replay.setup;
    setup.game.rulesVersion = latestRulesVersion;
    for (const RecordedInput& recorded : replay.inputs)
        if (recorded.input.kind == Input::Kind::Tune)
            setup.game.handling.tune(recorded.input);
    for (int side = 0; side < std::ssize(setup.sides); ++side) {
        std::string& resumeState = setup.sides[side].resumeState;
        const Events before =
            resumeState.empty() ? Events{} : unpackResumeState(resumeState, setup.game.shapes).scored;
        resumeState = packResumeState(resumeStateOf(readerOf(replay), side, before));
    }
    return {setup, makeBoard};
}

} // namespace tumblegrid::inline grid
