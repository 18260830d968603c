#include "libgrid/match/match.hpp"

#include "libgrid/match/track/resume_packing.hpp"
#include "libpuzzle/base/checksum.hpp"

#include <algorithm>
#include <utility>

namespace tumblegrid::inline grid {

Match::Match(MatchSetup setup, const BoardMaker& makeBoard, Players players, Options options)
    : m_setup(std::move(setup)), m_makeBoard(makeBoard), m_lockstep(m_setup.inLockstep()),
      m_remote(m_setup.remoteSide()) {
    if (m_setup.game.versus)
        m_referee.emplace();
    m_seats.reserve(m_setup.sides.size());
    for (int side = 0; side < std::ssize(m_setup.sides); ++side) {
        std::optional<ResumeState> saved;
        if (const std::string& packed = m_setup.sides[side].resumeState; !packed.empty())
            saved = unpackResumeState(packed, m_setup.game.shapes);
        if (saved && m_referee)
            m_referee->restoreRounds(side, saved->last);
        m_seats.push_back({newGame(side, saved)});
    }
    if (options.keepsTrack && m_setup.hasPhysics()) {
        gatherEvents(); // A game collects events only after its first takeEvents().
        writeFrame(m_track.emplace(sides()));
    }
    seat(std::move(players));
}

Game Match::newGame(int side, const std::optional<ResumeState>& saved) const {
    GameSetup game = m_setup.gameOf(side);
    if (m_referee)
        m_referee->adjust(game);
    if (side < sides()) // The handling may have been changed in an earlier round.
        game.handling = m_seats[side].game.setup().handling;
    return {std::move(game), m_makeBoard(m_setup.sides[side].board, m_setup.game.rules),
            m_lockstep ? Game::Dealing::OnRequest : Game::Dealing::Automatic, saved};
}

void Match::seat(Players players) {
    players.resize(m_seats.size());
    for (int side = 0; side < sides(); ++side)
        m_seats[side].player = std::move(players[side]);
}

bool Match::ended() const {
    if (m_referee)
        return m_referee->over();
    return std::ranges::all_of(m_seats, [](const Seat& each) { return each.game.ending().has_value(); });
}

bool Match::over() const {
    return ended() && std::ranges::none_of(m_seats, [](const Seat& each) {
               return each.player && each.player->meansToUndo() && each.game.canWait();
           });
}

// Input ---------------------------------------------------------------------------------------------------

void Match::apply(int side, const Input& input) {
    if (input.kind == Input::Kind::Stop)
        return stop(side);
    if (m_lockstep)
        side = 0;
    if (!m_seats[side].player && (!inBreak() || input.kind == Input::Kind::Tune))
        enter(side, input);
}

void Match::stop(int side) {
    if (m_referee ? over() : game(side).ending().has_value())
        return;
    while (inBreak()) // Giving up during a break forfeits the next round.
        tickBreak();
    if (m_remote) { // The other machine must receive the Stop before the round is decided.
        m_givesUpNextRound = game(side).ending().has_value() && side != m_remote;
        return enter(side, {Input::Kind::Stop});
    }
    m_seats[side].game.apply({Input::Kind::Stop});
    m_inputs.push_back({ticks(), side, {Input::Kind::Stop}});
    if (m_referee)
        m_referee->judge(m_setup, games());
}

void Match::releaseAll() {
    for (int side = 0; side < sides(); ++side)
        release(side);
}

void Match::release(int side) {
    for (std::size_t action = 0; action < actionNames.size(); ++action)
        apply(side, Input::release(static_cast<Action>(action)));
    apply(side, {Input::Kind::LetGo});
}

void Match::enter(int side, const Input& input) {
    if (m_lockstep) {
        if (!enterShared(input))
            return;
    } else {
        if (!game(side).respondsTo(input))
            return;
        m_seats[side].game.apply(input);
    }
    m_inputs.push_back({ticks(), side, input});
    if (m_track)
        gatherEvents();
}

/// Applies an input to both sides. A key must have the same effect on the same piece on each, or the sides
/// would diverge for a reason other than their boards. Returns false if the input is dropped.
bool Match::enterShared(const Input& input) {
    const auto anyGame = [&](auto test) { return std::ranges::any_of(m_seats, test, &Seat::game); };
    const bool anyPiece = anyGame(&Game::hasPiece);
    if (!anyGame([&](const Game& game) { return game.respondsTo(input); }))
        return false;
    if (input.presses(Action::Hold) && anyPiece &&
        anyGame([](const Game& game) { return !game.hasPiece() && !game.ending(); }))
        return false;
    if (input.presses(Action::HardDrop) && anyGame(&Game::guardsHardDrop))
        return false;
    for (Seat& each : m_seats)
        each.game.apply(input, !anyPiece);
    dealTogether();
    return true;
}

void Match::pollPlayers() {
    for (int side = 0; side < sides(); ++side) {
        if (!m_forfeit.empty() && side != m_remote)
            continue;
        m_playerInputs.clear();
        try {
            if (m_seats[side].player)
                m_seats[side].player->act(game(side), m_referee ? game(side).tally().ticks : ticks(),
                                          m_playerInputs);
        } catch (const Forfeit& forfeit) {
            m_forfeit = forfeit.what();
            stop(side);
        }
        for (const Input& input : m_playerInputs)
            enter(side, input);
    }
}

// Time ----------------------------------------------------------------------------------------------------

void Match::tick(const StepWrapper& around) {
    if (m_givesUpNextRound && inBreak())
        stop(1 - *m_remote);
    if (inBreak()) {
        tickBreak();
        recordTick();
        return;
    }
    if (m_remote && !over())
        return tickNetworked(around);
    if (!over())
        pollPlayers();
    if (over())
        return;
    if (ended()) {
        wait();
        return;
    }

    for (int side = 0; side < sides(); ++side) {
        Game& own = m_seats[side].game;
        if (around && !own.ending())
            around(side, [&own] { own.tick(); });
        else
            own.tick();
    }
    if (m_lockstep)
        dealTogether();
    if (m_referee)
        m_referee->judge(m_setup, games());
    recordTick();
}

/// A tick of a match between two machines. The remote game advances only by its Step inputs. The referee runs
/// before our own game steps, so that by then every step of ours has been reported to the other machine.
void Match::tickNetworked(const StepWrapper& around) {
    const auto run = [&](int side, const std::function<void()>& step) {
        around ? around(side, step) : step();
    };
    run(*m_remote, [this] {
        pollPlayers();
        if (Player* remote = m_seats[*m_remote].player.get())
            remote->exchange(*this);
    });
    m_referee->judge(m_setup, games());
    run(1 - *m_remote, [this] { m_seats[1 - *m_remote].game.tick(); });
    recordTick();
}

void Match::tickBreak() {
    if (!m_referee->tickBreak(games()))
        return;
    for (int side = 0; side < sides(); ++side) {
        Seat& seat = m_seats[side];
        seat.game = newGame(side);
        if (seat.player)
            seat.player->beginRound();
        if (m_track || seat.events[0] || seat.events[1])
            seat.game.takeEvents(); // A game collects events only after its first takeEvents().
    }
}

void Match::wait() {
    if (std::ranges::none_of(m_seats, &Game::canWait, &Seat::game))
        return;
    for (Seat& each : m_seats)
        each.game.wait();
    recordTick();
}

void Match::recordTick() {
    Checksum running;
    running.add(m_runningChecksum);
    for (const Seat& each : m_seats)
        running.add(each.game.checksum());
    m_runningChecksum = running.value();
    m_tickChecks.push_back(static_cast<std::uint8_t>(m_runningChecksum % tickCheckBase(m_setup)));

    if (m_track)
        gatherEvents();
    if (m_track && ticks() % ticksPerTrackFrame == 0) {
        writeFrame(*m_track);
        for (Seat& each : m_seats)
            each.untracked = {};
    }
}

void Match::dealTogether() {
    if (std::ranges::any_of(m_seats,
                            [](const Seat& each) { return !each.game.ending() && !each.game.wantsPiece(); }))
        return;
    for (Seat& each : m_seats)
        if (each.game.wantsPiece())
            each.game.deal();
}

// Reading -------------------------------------------------------------------------------------------------

void Match::describe(int side, Snapshot& snapshot) const {
    game(side).describe(snapshot);
    if (m_referee)
        m_referee->describe(side, snapshot);
}

void Match::gatherEvents() {
    for (Seat& each : m_seats) {
        const GameEvents events = each.game.takeEvents();
        if (m_track)
            each.untracked.append(events);
        for (std::optional<GameEvents>& pending : each.events)
            if (pending)
                pending->append(events);
    }
}

GameEvents Match::takeEvents(int side, Listener listener) {
    gatherEvents();
    return std::exchange(m_seats[side].events[static_cast<std::size_t>(listener)], GameEvents{})
        .value_or(GameEvents{});
}

void Match::writeFrame(TrackWriter& track, bool last) const {
    track.beginFrame(ticks());
    for (int side = 0; side < sides(); ++side) {
        Snapshot snapshot;
        describe(side, snapshot);
        if (!last) // Velocities are needed only to resume a game from the track's last frame.
            snapshot.board.motion.clear();
        track.addSide(side, std::move(snapshot), m_seats[side].untracked, game(side).history());
    }
}

std::optional<int> Match::firstDivergentPiece() const {
    return sides() > 1 ? tumblegrid::firstDivergentPiece(game(0).history(), game(1).history()) : std::nullopt;
}

Outcome Match::outcome() const {
    Outcome outcome;
    for (int side = 0; side < sides(); ++side) {
        outcome.push_back({.history = game(side).history(), .checksum = game(side).checksum()});
        describe(side, outcome.back().snapshot);
        if (m_referee)
            outcome.back().earlier = m_referee->playedRounds(side);
    }
    return outcome;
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
    Replay replay{.setup = m_setup, .inputs = m_inputs, .tickChecks = m_tickChecks, .finished = ended()};
    for (const Seat& each : m_seats) {
        replay.checksums.push_back(each.game.checksum());
        replay.build += each.game.board().fingerprint();
    }
    if (m_track) {
        TrackWriter closed = *m_track;
        writeFrame(closed, true);
        replay.track = closed.bytes();
    }
    return replay;
}

ReplayMark Match::mark() const {
    return {ticks(), m_inputs.size(), m_track ? m_track->bytes().size() : 0};
}

Continuation Match::since(const ReplayMark& from) const {
    Continuation part{.from = from,
                      .inputs = {m_inputs.begin() + static_cast<std::ptrdiff_t>(from.inputs), m_inputs.end()},
                      .tickChecks = {m_tickChecks.begin() + from.ticks, m_tickChecks.end()},
                      .track = m_track ? m_track->bytes().substr(from.trackBytes) : ""};
    for (const Seat& each : m_seats)
        part.checksums.push_back(each.game.checksum());
    return part;
}

} // namespace tumblegrid::inline grid
