#pragma once

#include "libgrid/game/piece_queue.hpp"
#include "libgrid/game/scoring.hpp"

#include <vector>

namespace tumblegrid::inline grid {

/// The state of a game, apart from its board.
struct GameState {
    PieceQueue queue;
    Scoring scoring;
    Tally tally;
    char held = 0;

    static GameState atStartOf(const GameSetup& setup) {
        return {PieceQueue(setup), Scoring(setup.rules.bonuses), setup.start, setup.held};
    }
};

/// A game just before a piece is dealt. Any board with the same rules can continue from it.
struct Checkpoint {
    GameState state;
    std::vector<Body> pile;

    static Checkpoint atStartOf(const GameSetup& setup) { return {GameState::atStartOf(setup), setup.field}; }
};

} // namespace tumblegrid::inline grid
