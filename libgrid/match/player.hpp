#pragma once

#include "libgrid/board/input.hpp"
#include "libgrid/bot/move_source.hpp"
#include "libgrid/game/game.hpp"
#include "libgrid/setup/match_setup.hpp"

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace tumblegrid::inline grid {

/// A source of inputs that the match polls: a bot or a script. A Player that
/// thinks on another thread takes a Snapshot of the game, which is plain data, and may answer in any later
/// call.
class Player {
public:
    Player() = default;
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;
    virtual ~Player() = default;

    /// Appends the inputs to apply before `tick`, which counts from the start of the match, or in versus of
    /// the round. May throw Forfeit.
    virtual void act(const Game& game, int tick, std::vector<Input>& inputs) = 0;

    /// Called in versus before each round but the first. Later calls get a new Game.
    virtual void beginRound() {}

    /// Whether the player is still going to press undo. A match that has topped out then waits for the press.
    virtual bool meansToUndo() const { return false; }
};

/// One Player for each side. A side whose entry is null is played through Match::apply(), as by a person or a
/// replay.
using Players = std::vector<std::unique_ptr<Player>>;

/// Starts an outside bot, given its path.
using MoveSourceFactory = std::function<std::unique_ptr<MoveSource>(const std::string& program)>;

/// Creates the bots and scripts that the set-up names. Our strongest bot stands in for an outside bot if
/// there is no factory or no program, as in a preview.
Players playersOf(const MatchSetup& setup, ClockMode clock = ClockMode::Waits,
                  const MoveSourceFactory& makeMoveSource = {});

} // namespace tumblegrid::inline grid
