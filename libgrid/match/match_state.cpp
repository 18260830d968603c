#include "libgrid/match/match_state.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace tumblegrid::inline grid {

Game MatchState::newGame(int index, GameSetup own, Game::Dealing dealing,
                         const std::optional<ResumeState>& saved) const {
    if (index < std::ssize(seats) && seats[index].game() != nullptr)
        own.handling = game(index).setup().handling;
    return {std::move(own), makeBoard(setup.sides[index].board, setup.game.boardRules()), dealing, saved};
}

void MatchState::replace(int index, AnySide next) {
    Seat& seat = seats[index];
    seat.side = std::move(next);
    if (seat.player)
        seat.player->beginRound();
    if (std::ranges::any_of(seat.events, [](const auto& pending) { return pending.has_value(); }))
        side(index).takeEvents(); // A side collects events only after its first takeEvents().
}

void MatchState::enter(int index, const Input& input) {
    if (!side(index).respondsTo(input))
        return;
    side(index).apply(input);
    record(index, input);
}

void MatchState::record(int index, const Input& input) {
    recorder.addInput(index, input);
    if (recorder.keepsTrack())
        gatherEvents();
    watch(input);
}

void MatchState::watch(const std::optional<Input>& input) {
    if (watcher)
        watcher->observe(
            {.games = {&game(0), &game(1)},
             .events = {takeEvents(0, Listener::Watcher).events, takeEvents(1, Listener::Watcher).events},
             .tick = recorder.ticks(),
             .input = input});
}

void MatchState::gatherEvents() {
    for (int index = 0; index < std::ssize(seats); ++index) {
        const GameEvents events = side(index).takeEvents();
        for (std::optional<GameEvents>& pending : seats[index].events)
            if (pending)
                pending->append(events);
    }
}

GameEvents MatchState::takeEvents(int index, Listener listener) {
    gatherEvents();
    return std::exchange(seats[index].events[static_cast<std::size_t>(listener)], GameEvents{})
        .value_or(GameEvents{});
}

} // namespace tumblegrid::inline grid
