#pragma once

#include "libgrid/board/input.hpp"
#include "libgrid/bot/move_source.hpp"
#include "libgrid/game/game.hpp"
#include "libgrid/match/match_setup.hpp"

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace tumblegrid::inline grid {

class Match;

/// Whoever plays a side and has to be asked: a bot, a script, or someone on another machine. One that thinks
/// elsewhere takes a Snapshot of the game, which is plain data, and gives its answer at any later call.
class Player {
public:
    Player() = default;
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;
    virtual ~Player() = default;

    /// Appends the inputs to apply before that tick of the match, or of the round. May throw Forfeit.
    virtual void act(const Game& game, int tick, std::vector<Input>& inputs) = 0;

    /// For the remote side, once both have acted: it passes attacks on, and sees what the other side has
    /// done.
    virtual void exchange(Match& /*match*/) {}

    /// In versus, before each round but the first: the next game is another.
    virtual void beginRound() {}

    /// Whether it has yet to press undo. A match that has topped out then waits for that.
    virtual bool meansToUndo() const { return false; }
};

/// One for each side. A side without one is played through Match::apply(), as by a person or a replay.
using Players = std::vector<std::unique_ptr<Player>>;

/// Starts an outside bot, given its path.
using MoveSourceFactory = std::function<std::unique_ptr<MoveSource>(const std::string& program)>;

/// The bots and scripts that the set-up names. Our strongest bot stands in for an outside one that has no
/// maker or no program, as in a preview.
Players playersOf(const MatchSetup& setup, ClockMode clock = ClockMode::Waits,
                  const MoveSourceFactory& makeMoveSource = {});

} // namespace tumblegrid::inline grid
