#pragma once

#include "libgrid/bot/instructions.hpp"
#include "libgrid/bot/position.hpp"
#include "libgrid/bot/stack.hpp"
#include "libgrid/bot/tactics/weights.hpp"

#include <span>
#include <string_view>
#include <vector>

namespace tumblegrid::inline grid::tactics {

/// All that a line of play has come to, besides its field.
struct SearchState {
    int earned = 0; ///< The value of its moves.
    int moves = 0;
    int taken = 0; ///< Pieces of the queue that are played or held.
    int streak = 0;
    int waiting = 0;
    int risen = 0; ///< Garbage that has entered. Its holes are unknown, so it only lowers the ceiling.
    int sent = 0;
    char held = 0;
    bool backToBack = false;
    bool lost = false;
};

/// A move, and what the line of play is worth after it.
struct ScoredMove {
    Plan plan;
    SearchState standing;
    int value = 0;
};

/// Puts a value on moves: what they earn, and what the field that they leave promises.
class Evaluator {
public:
    /// `queue` is the part of the position's that is in sight. The position and weights must outlive it.
    Evaluator(const Position& position, std::string_view queue, bool spins, const Weights& weights,
              Instructions instructions);

    /// Completes verdicts on one piece, which come with their plan and with the standing before it lands.
    void judge(const Stack& stack, const Shape& shape, std::span<ScoredMove> verdicts) const;

private:
    template <int Width>
    void judgeAll(const Stack& stack, const Shape& shape, std::span<ScoredMove> verdicts) const;
    TUMBLEGRID_WIDE void judgeWide(const Stack& stack, const Shape& shape,
                                   std::span<ScoredMove> verdicts) const;
    void scoreClear(int rows, Spin spin, bool perfect, SearchState& standing) const;
    int standingValue(const SearchState& standing) const;

    const Position& m_position;
    const Weights& m_weights;
    bool m_wide;
    char m_spinner = 0;        ///< The letter of the T, if spins are wanted.
    std::vector<int> m_untilT; ///< Pieces before the next T, by the pieces taken.
};

} // namespace tumblegrid::inline grid::tactics
