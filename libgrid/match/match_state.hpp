#pragma once

#include "libgrid/game/game.hpp"
#include "libgrid/match/partings.hpp"
#include "libgrid/match/player.hpp"
#include "libgrid/match/remote_side.hpp"
#include "libgrid/replay/recorder.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

namespace tumblegrid::inline grid {

using AnySide = std::variant<Game, RemoteSide>;

/// `side` is an AnySide, const or not.
template <class Any>
auto& stateOf(Any& side) {
    using State = std::conditional_t<std::is_const_v<Any>, const SideState, SideState>;
    return *std::visit([](State& state) { return &state; }, side);
}

/// What every kind of match has, and its MatchRules work on: the sides, their players and the recording.
struct MatchState {
    enum class Listener : std::uint8_t { Screen, Peer, Track, Watcher };

    struct Seat {
        AnySide side;
        std::unique_ptr<Player> player;
        std::array<std::optional<GameEvents>, 4> events; ///< The events that each Listener has yet to take.

        /// Null for a RemoteSide.
        Game* game() { return std::get_if<Game>(&side); }
        const Game* game() const { return std::get_if<Game>(&side); }
    };

    MatchSetup setup;
    BoardMaker makeBoard;
    Recorder recorder;
    std::vector<Seat> seats;
    std::string forfeit;                     ///< Why a player has forfeited, if one has.
    std::optional<PartingWatcher> watcher{}; ///< Only a comparison has one.

    SideState& side(int index) { return stateOf(seats[index].side); }
    const SideState& side(int index) const { return stateOf(seats[index].side); }
    /// These throw for a RemoteSide.
    Game& game(int index) { return std::get<Game>(seats[index].side); }
    const Game& game(int index) const { return std::get<Game>(seats[index].side); }

    /// Creates a side's game, with the handling that the side has by now.
    Game newGame(int index, GameSetup own, Game::Dealing dealing,
                 const std::optional<ResumeState>& saved) const;
    /// Replaces a side, for a new round.
    void replace(int index, AnySide next);

    /// Applies and records an input, unless it would change nothing.
    void enter(int index, const Input& input);
    /// Records an input that has been applied.
    void record(int index, const Input& input);

    /// Shows the watcher, if there is one, what has happened since it last looked.
    void watch(const std::optional<Input>& input = {});

    /// Hands the sides' new events to each listener.
    void gatherEvents();
    /// The side's events since this listener last asked. None are collected until it has asked once.
    GameEvents takeEvents(int index, Listener listener);
    /// The events that have been gathered for a listener, without taking them.
    GameEvents pendingEvents(int index, Listener listener) const {
        return seats[index].events[static_cast<std::size_t>(listener)].value_or(GameEvents{});
    }
};

} // namespace tumblegrid::inline grid
