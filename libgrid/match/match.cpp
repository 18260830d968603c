#include "libgrid/match/match.hpp"

#include "libgrid/match/track/memory.hpp"
#include "libpuzzle/base/checksum.hpp"

#include <algorithm>
#include <utility>

namespace tumblegrid::inline grid {

Match::Match(MatchSetup setup, const BoardMaker& makeBoard, Players players, Options options)
    : m_setup(std::move(setup)), m_lockstep(m_setup.inLockstep()) {
    m_seats.reserve(m_setup.sides.size());
    for (int side = 0; side < std::ssize(m_setup.sides); ++side) {
        const Side& own = m_setup.sides[side];
        m_seats.push_back(
            {Game(m_setup.gameOf(side), makeBoard(own.board, m_setup.game.rules),
                  m_lockstep ? Game::Dealing::OnRequest : Game::Dealing::Automatic,
                  own.memory.empty() ? std::nullopt
                                     : std::optional(unpackMemory(own.memory, m_setup.game.shapes)))});
    }
    if (options.keepsTrack && m_setup.hasPhysics()) {
        gatherEvents(); // A game only has news once it has been asked for some.
        writeFrame(m_track.emplace(sides()));
    }
    seat(std::move(players));
}

void Match::seat(Players players) {
    players.resize(m_seats.size());
    for (int side = 0; side < sides(); ++side)
        m_seats[side].player = std::move(players[side]);
}

bool Match::ended() const {
    return std::ranges::all_of(m_seats, [](const Seat& each) { return each.game.ending().has_value(); });
}

bool Match::over() const {
    return ended() && std::ranges::none_of(m_seats, [](const Seat& each) {
               return each.player && each.player->meansToUndo() && each.game.canWait();
           });
}

// Input ---------------------------------------------------------------------------------------------------

void Match::apply(int side, const Input& input) {
    if (m_lockstep)
        side = 0;
    if (!m_seats[side].player)
        enter(side, input);
}

void Match::releaseAll() {
    for (int side = 0; side < sides(); ++side) {
        for (std::size_t action = 0; action < actionNames.size(); ++action)
            apply(side, Input::release(static_cast<Action>(action)));
        apply(side, {Input::Kind::LetGo});
    }
}

void Match::enter(int side, const Input& input) {
    if (m_lockstep) {
        if (!enterShared(input))
            return;
    } else {
        if (!game(side).heeds(input))
            return;
        m_seats[side].game.apply(input);
    }
    m_inputs.push_back({ticks(), side, input});
    if (m_track)
        gatherEvents();
}

/// A key must do the same to the same piece on both sides, or the comparison would drift for no reason
/// of the boards' own. False if the input is dropped.
bool Match::enterShared(const Input& input) {
    const auto anyGame = [&](auto test) { return std::ranges::any_of(m_seats, test, &Seat::game); };
    const bool anyPiece = anyGame(&Game::hasPiece);
    if (!anyGame([&](const Game& game) { return game.heeds(input); }))
        return false;
    if (input == Input::press(Action::Hold) && anyPiece &&
        anyGame([](const Game& game) { return !game.hasPiece() && !game.ending(); }))
        return false;
    if (input == Input::press(Action::HardDrop) && anyGame(&Game::guardsHardDrop))
        return false;
    for (Seat& each : m_seats)
        each.game.apply(input, !anyPiece);
    dealTogether();
    return true;
}

void Match::askPlayers() {
    for (int side = 0; side < sides(); ++side) {
        m_answer.clear();
        if (m_seats[side].player)
            m_seats[side].player->act(game(side), ticks(), m_answer);
        for (const Input& input : m_answer)
            enter(side, input);
    }
}

// Time ----------------------------------------------------------------------------------------------------

void Match::tick(const StepWrapper& around) {
    if (!over())
        askPlayers();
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
    recordTick();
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

void Match::gatherEvents() {
    for (Seat& each : m_seats) {
        const GameEvents news = each.game.takeEvents();
        if (m_track)
            each.untracked.append(news);
        if (each.news)
            each.news->append(news);
    }
}

GameEvents Match::takeEvents(int side) {
    gatherEvents();
    return std::exchange(m_seats[side].news, GameEvents{}).value_or(GameEvents{});
}

void Match::writeFrame(TrackWriter& track, bool last) const {
    track.beginFrame(ticks());
    for (int side = 0; side < sides(); ++side) {
        Snapshot snapshot;
        game(side).describe(snapshot);
        if (!last) // Only a game that goes on from the track needs it.
            snapshot.board.motion.clear();
        track.addSide(side, std::move(snapshot), m_seats[side].untracked, game(side).history());
    }
}

std::optional<int> Match::partingPiece() const {
    return sides() > 1 ? tumblegrid::partingPiece(game(0).history(), game(1).history()) : std::nullopt;
}

Outcome Match::outcome() const {
    Outcome outcome;
    for (const Seat& each : m_seats) {
        outcome.push_back({.history = each.game.history(), .checksum = each.game.checksum()});
        each.game.describe(outcome.back().snapshot);
    }
    return outcome;
}

Replay Match::replay() const {
    Replay replay{.setup = m_setup, .inputs = m_inputs, .tickChecks = m_tickChecks, .finished = ended()};
    replay.setup.script.clear();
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

} // namespace tumblegrid::inline grid
