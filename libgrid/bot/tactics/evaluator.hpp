#pragma once

#include "libgrid/bot/instructions.hpp"
#include "libgrid/bot/position.hpp"
#include "libgrid/bot/stack.hpp"
#include "libgrid/bot/tactics/weights.hpp"

#include <span>
#include <string_view>
#include <vector>

namespace tumblegrid::inline grid::tactics {

/// The state that a line of play has reached, apart from its field.
struct SearchState {
    int earned = 0; ///< The value of its moves.
    int moves = 0;
    int taken = 0; ///< Pieces of the queue that are played or held.
    int streak = 0;
    int waiting = 0;
    /// Garbage rows that have entered. Their holes are unknown, so they only lower the ceiling.
    int risen = 0;
    int sent = 0;
    char held = 0;
    bool backToBack = false;
    bool lost = false;
};

/// A move, and what the line of play is worth after it.
struct ScoredMove {
    Plan plan;
    SearchState state;
    int value = 0;
};

/// Scores moves by what they earn and by how promising the resulting field is.
class Evaluator {
public:
    /// `queue` is the part of the position's queue that is in sight. The position and the weights must
    /// outlive the evaluator.
    Evaluator(const Position& position, std::string_view queue, bool spins, const Weights& weights,
              Instructions instructions);

    /// Scores moves of one piece. Each comes with its plan and with the state before the piece lands, and
    /// leaves with the state after it and its value.
    void evaluate(const Stack& stack, const Shape& shape, std::span<ScoredMove> moves) const;

private:
    template <int Width>
    void evaluateAll(const Stack& stack, const Shape& shape, std::span<ScoredMove> moves) const;
    TUMBLEGRID_WIDE void evaluateWide(const Stack& stack, const Shape& shape,
                                      std::span<ScoredMove> moves) const;
    void scoreClear(int rows, Spin spin, bool perfect, SearchState& state) const;
    int stateValue(const SearchState& state) const;

    const Position& m_position;
    const Weights& m_weights;
    bool m_wide;
    char m_spinner = 0;        ///< The letter of the T, if spins are wanted.
    std::vector<int> m_untilT; ///< The pieces to wait for the next T, indexed by SearchState::taken.
};

} // namespace tumblegrid::inline grid::tactics
