#include "libgrid/match/playback.hpp"

#include "libgrid/replay/track/resume_packing.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace tumblegrid::inline grid {

Playback::Playback(const Replay& replay, const BoardMaker& makeBoard, bool keepsTrack)
    : m_replay(&replay), m_match(replay.setup, makeBoard, Players{}, {.keepsTrack = keepsTrack}) {
    if (atEnd())
        checkEnd({});
}

bool Playback::step(const Watcher& watch) {
    if (atEnd())
        return false;
    applyInputs(watch);
    if (m_match.over())
        m_match.wait();
    else
        m_match.tick();
    if (watch)
        watch();
    if (!m_firstDifference &&
        (m_match.ticks() <= m_tick || m_match.tickChecks().back() != m_replay->tickChecks[m_tick]))
        m_firstDifference = m_tick;
    ++m_tick;
    if (atEnd())
        checkEnd(watch);
    return true;
}

void Playback::runWhileSame() {
    while (!m_firstDifference && !atEnd())
        step();
}

void Playback::applyInputs(const Watcher& watch) {
    const std::vector<RecordedInput>& inputs = m_replay->inputs;
    for (; m_inputsDone < inputs.size() && inputs[m_inputsDone].tick <= m_tick; ++m_inputsDone) {
        m_match.apply(inputs[m_inputsDone].side, inputs[m_inputsDone].input);
        if (watch)
            watch();
    }
}

/// Checks the final checksums. Inputs can follow the last tick, since a hard drop ends a game at once.
void Playback::checkEnd(const Watcher& watch) {
    applyInputs(watch);
    for (int side = 0; side < m_match.sides() && !m_firstDifference; ++side)
        if (m_match.game(side).checksum() != m_replay->checksums[side] ||
            m_match.over() != m_replay->finished)
            m_firstDifference = m_tick;
}

Outcome recordedOutcome(const Replay& replay, const TrackReader& track) {
    Outcome outcome;
    for (int side = 0; side < std::ssize(replay.checksums); ++side) {
        outcome.push_back({.history = track.history(side), .checksum = replay.checksums[side]});
        track.describe(side, outcome.back().snapshot);
    }
    std::ranges::copy_if(replay.partings, std::back_inserter(outcome.front().partings),
                         [&](const Parting& parting) { return parting.tick <= track.tick(); });
    return outcome;
}

Outcome recordedOutcome(const Replay& replay) {
    TrackReader track = readerOf(replay);
    track.seek(replay.ticks());
    return recordedOutcome(replay, track);
}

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
        throw InputError(tr("the saved game cannot go on: it plays differently from tick {}",
                            *playback.firstDifference()));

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
