#pragma once

#include "libgrid/board/view.hpp"
#include "libgrid/game/piece_queue.hpp"
#include "libgrid/game/power_slot.hpp"
#include "libgrid/game/scoring.hpp"
#include "libpuzzle/base/shared_vector.hpp"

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

    std::size_t size() const { return m_piles.size() + m_grids.size(); }
    const GameState& top() const { return m_piles.empty() ? m_grids.back().state : m_piles.back().state; }

private:
    struct PackedCell {
        std::uint8_t x;
        std::uint8_t y;
        Colour colour;
        std::uint8_t tag;
    };
    struct PackedGrid {
        GameState state;
        std::vector<PackedCell> cells;
    };

    // A board uses only one of these.
    std::deque<Checkpoint> m_piles;
    SharedVector<PackedGrid> m_grids;
};

} // namespace tumblegrid::inline grid
