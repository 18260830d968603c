#pragma once

#include "libgrid/board/view.hpp"
#include "libgrid/game/piece_queue.hpp"
#include "libgrid/game/power_slot.hpp"
#include "libgrid/game/scoring.hpp"

#include <cstddef>
#include <cstdint>
#include <deque>
#include <vector>

namespace tumblegrid::inline grid {

/// The state of a game, apart from its board.
struct GameState {
    PieceQueue queue;
    Scoring scoring;
    Tally tally;
    char held = 0;
    PowerSlot powers{};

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

/// The checkpoints that undo goes back through. On a grid they are packed, and all are kept.
class UndoStack {
public:
    /// The most checkpoints to keep for a board with rigid bodies.
    static constexpr std::size_t maxPiles = 100;

    void push(const GameState& state, const BoardView& view);
    Checkpoint pop();

    std::size_t size() const { return m_points.size(); }
    const GameState& top() const { return m_points.back().checkpoint.state; }

private:
    struct PackedCell {
        std::uint8_t x;
        std::uint8_t y;
        Colour colour;
        std::uint8_t tag;
    };
    struct Point {
        Checkpoint checkpoint;
        std::vector<PackedCell> cells; ///< On a grid, these replace the checkpoint's pile.
    };

    std::deque<Point> m_points;
};

} // namespace tumblegrid::inline grid
