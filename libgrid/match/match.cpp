#include "libgrid/match/match.hpp"

#include "libgrid/bot/bot.hpp"
#include "libpuzzle/base/checksum.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace tumblegrid::inline grid {

Match::Match(MatchSetup setup, const BoardMaker& makeBoard, Options options)
    : m_setup(std::move(setup)), m_lockstep(m_setup.inLockstep()) {
    m_seats.reserve(m_setup.sides.size());
    for (int side = 0; side < std::ssize(m_setup.sides); ++side) {
        m_seats.push_back(
            {Game(m_setup.gameOf(side), makeBoard(m_setup.sides[side].board, m_setup.game.rules),
                  m_lockstep ? Game::Dealing::OnRequest : Game::Dealing::Automatic)});
    }
    if (options.keepsTrack && m_setup.hasPhysics()) {
        gatherEvents(); // A game only has news once it has been asked for some.
        writeFrame(m_track.emplace(sides()));
    }
    if (options.drivesPlayers)
        drivePlayers();
}

void Match::drivePlayers() {
    m_drivesPlayers = true;
    for (int side = 0; side < sides(); ++side)
        if (m_setup.sides[side].player == Player::Bot)
            m_seats[side].bot = makeBot(game(side).board());
}

bool Match::over() const {
    return std::ranges::all_of(m_seats, [](const Seat& seat) { return seat.game.ending().has_value(); });
}

// Input ---------------------------------------------------------------------------------------------------

void Match::apply(int side, const Input& input) {
    if (m_lockstep)
        side = 0;
    if (!m_drivesPlayers || m_setup.sides[side].player == Player::Person)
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
    for (Seat& seat : m_seats)
        seat.game.apply(input, !anyPiece);
    dealTogether();
    return true;
}

void Match::pressForPlayers() {
    for (; m_scriptDone < m_setup.script.size() && m_setup.script[m_scriptDone].tick <= ticks();
         ++m_scriptDone)
        for (int side = 0; side < (m_lockstep ? 1 : sides()); ++side)
            if (m_setup.sides[side].player == Player::Script)
                enter(side, m_setup.script[m_scriptDone].input);
    for (int side = 0; side < sides(); ++side) {
        if (!m_seats[side].bot || game(side).ending())
            continue;
        m_botInputs.clear();
        m_seats[side].bot->act(game(side).situation(), m_botInputs);
        for (const Input& input : m_botInputs)
            enter(side, input);
    }
}

// Time ----------------------------------------------------------------------------------------------------

void Match::tick() {
    if (m_drivesPlayers && !over())
        pressForPlayers();
    if (over())
        return;
    Checksum running;
    running.add(m_runningChecksum);
    for (Seat& seat : m_seats) {
        if (!seat.game.ending())
            seat.timedTick();
    }
    if (m_lockstep)
        dealTogether();
    for (const Seat& seat : m_seats)
        running.add(seat.game.checksum());
    m_runningChecksum = running.value();
    m_tickChecks.push_back(static_cast<std::uint8_t>(m_runningChecksum % tickCheckBase(m_setup)));

    if (m_track && ticks() % ticksPerTrackFrame == 0) {
        gatherEvents();
        writeFrame(*m_track);
        for (Seat& seat : m_seats)
            seat.untracked = {};
    }
}

void Match::Seat::timedTick() {
    const auto start = std::chrono::steady_clock::now();
    game.tick();
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
    timedTicks = std::min(timedTicks + 1, ticksPerSecond);
    secondsPerTick += (took.count() - secondsPerTick) / timedTicks;
}

void Match::playToEnd() {
    while (!over())
        tick();
}

void Match::dealTogether() {
    if (std::ranges::any_of(m_seats,
                            [](const Seat& seat) { return !seat.game.ending() && !seat.game.wantsPiece(); }))
        return;
    for (Seat& seat : m_seats)
        if (seat.game.wantsPiece())
            seat.game.deal();
}

// Reading -------------------------------------------------------------------------------------------------

void Match::gatherEvents() {
    for (Seat& seat : m_seats) {
        const GameEvents news = seat.game.takeEvents();
        if (m_track)
            seat.untracked.append(news);
        if (seat.news)
            seat.news->append(news);
    }
}

GameEvents Match::takeEvents(int side) {
    gatherEvents();
    return std::exchange(m_seats[side].news, GameEvents{}).value_or(GameEvents{});
}

void Match::writeFrame(TrackWriter& track) const {
    track.beginFrame(ticks());
    for (int side = 0; side < sides(); ++side) {
        Snapshot snapshot;
        game(side).describe(snapshot);
        track.addSide(side, std::move(snapshot), m_seats[side].untracked, game(side).history());
    }
}

std::optional<int> Match::partingPiece() const {
    return sides() > 1 ? tumblegrid::partingPiece(game(0).history(), game(1).history()) : std::nullopt;
}

Outcome Match::outcome() const {
    Outcome outcome;
    for (const Seat& seat : m_seats) {
        outcome.push_back({.history = seat.game.history(), .checksum = seat.game.checksum()});
        seat.game.describe(outcome.back().snapshot);
    }
    return outcome;
}

Replay Match::replay() const {
    Replay replay{.setup = m_setup, .inputs = m_inputs, .tickChecks = m_tickChecks, .finished = over()};
    replay.setup.script.clear();
    for (const Seat& seat : m_seats)
        replay.checksums.push_back(seat.game.checksum());
    if (m_track) {
        TrackWriter closed = *m_track;
        writeFrame(closed);
        replay.track = closed.bytes();
    }
    return replay;
}

} // namespace tumblegrid::inline grid
