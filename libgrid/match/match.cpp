#include "libgrid/match/match.hpp"

#include "libgrid/replay/track/resume_packing.hpp"

#include <array>
#include <cstddef>
#include <span>
#include <utility>

namespace tumblegrid::inline grid {

Match::Match(const MatchSetup& setup, const BoardMaker& makeBoard, Players players, Options options)
    : m_state{setup, makeBoard, Recorder(setup, options.keepsTrack)},
      m_rules(rulesFor(setup, std::move(options.mailbox))) {
    m_state.seats.reserve(setup.sides.size());
    for (int index = 0; index < sides(); ++index) {
        std::optional<ResumeState> saved;
        if (const std::string& packed = setup.sides[index].resumeState; !packed.empty())
            saved = unpackResumeState(packed, setup.game.shapes);
        m_state.seats.push_back({m_rules->newSide(m_state, index, saved)});
    }
    if (setup.traits().isComparison())
        m_state.watcher.emplace(setup.traits().sharesKeys,
                                !setup.sides[0].resumeState.empty() || setup.sides[0].carriedOver);
    m_state.watch();
    updateTrack();
    seat(std::move(players));
}

Match Match::fork() const {
    MatchState copy{setup(), m_state.makeBoard, m_state.recorder.fork(),
                    {},      m_state.forfeit,   m_state.watcher};
    for (const MatchState::Seat& seat : m_state.seats)
        copy.seats.push_back({seat.side, nullptr, seat.events});
    return {std::move(copy), m_rules->clone()};
}

void Match::seat(Players players) {
    players.resize(m_state.seats.size());
    for (int index = 0; index < sides(); ++index)
        m_state.seats[index].player = std::move(players[index]);
}

// Playing -------------------------------------------------------------------------------------------------

void Match::apply(int side, const Input& input) {
    if (input.kind == Input::Kind::Stop)
        return stop(side);
    if (const std::optional<int> taker = m_rules->route(side, input); taker && !m_state.seats[*taker].player)
        m_rules->enter(m_state, *taker, input);
}

void Match::releaseAll() {
    for (int index = 0; index < sides(); ++index)
        release(index);
}

void Match::release(int side) {
    for (std::size_t action = 0; action < actionNames.size(); ++action)
        apply(side, Input::release(static_cast<Action>(action)));
    apply(side, {Input::Kind::LetGo});
}

void Match::tick(const StepWrapper& around) {
    if (m_rules->tick(m_state, around))
        recordTick();
}

void Match::wait() {
    if (MatchRules::wait(m_state))
        recordTick();
}

// Reading -------------------------------------------------------------------------------------------------

void Match::describe(int side, Snapshot& snapshot) const {
    state(side).describe(snapshot);
    m_rules->describeRounds(side, snapshot);
}

std::optional<int> Match::firstDivergentPiece() const {
    return sides() > 1 ? tumblegrid::firstDivergentPiece(state(0).history(), state(1).history())
                       : std::nullopt;
}

Outcome Match::outcome() const {
    Outcome outcome;
    for (int side = 0; side < sides(); ++side) {
        outcome.push_back({.history = state(side).history(),
                           .checksum = state(side).checksum(),
                           .earlier = m_rules->playedRounds(side)});
        describe(side, outcome.back().snapshot);
    }
    outcome.front().partings.assign(partings().begin(), partings().end());
    return outcome;
}

// Recording -----------------------------------------------------------------------------------------------

void Match::recordTick() {
    std::array<std::uint64_t, MatchSetup::maxSides> checksums{};
    for (int side = 0; side < sides(); ++side)
        checksums[side] = state(side).checksum();
    m_state.recorder.addTick(std::span(checksums).first(sides()));
    m_state.watch();
    updateTrack();
}

void Match::updateTrack() {
    if (m_state.recorder.keepsTrack())
        m_state.gatherEvents();
    if (!m_state.recorder.wantsFrame())
        return;
    m_state.recorder.addFrame(frame());
    for (int side = 0; side < sides(); ++side)
        m_state.takeEvents(side, MatchState::Listener::Track);
}

Recorder::Frame Match::frame() const {
    Recorder::Frame now(sides());
    for (int side = 0; side < sides(); ++side) {
        describe(side, now[side].snapshot);
        now[side].events = m_state.pendingEvents(side, MatchState::Listener::Track);
        now[side].history = &state(side).history();
    }
    return now;
}

Replay Match::replay() const {
    Replay replay = savedGame();
    for (Side& side : replay.setup.sides) {
        side.script.clear();
        side.program.clear();
    }
    return replay;
}

Replay Match::savedGame() const {
    Replay replay{.setup = setup(),
                  .inputs = inputs(),
                  .tickChecks = tickChecks(),
                  .finished = m_rules->ended(m_state),
                  .partings = {partings().begin(), partings().end()}};
    for (int side = 0; side < sides(); ++side) {
        replay.checksums.push_back(state(side).checksum());
        replay.build += state(side).fingerprint();
    }
    if (m_state.recorder.keepsTrack())
        replay.track = m_state.recorder.trackEndingIn(frame());
    return replay;
}

Continuation Match::since(const ReplayMark& from) const {
    Continuation part = m_state.recorder.since(from);
    for (int side = 0; side < sides(); ++side)
        part.checksums.push_back(state(side).checksum());
    return part;
}

} // namespace tumblegrid::inline grid
