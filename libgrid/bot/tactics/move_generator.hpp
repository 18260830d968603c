#pragma once

#include "libgrid/bot/attack_search.hpp"
#include "libgrid/bot/move_search.hpp"
#include "libgrid/bot/tactics/evaluator.hpp"
#include <optional>
#include <vector>

namespace tumblegrid::inline grid::tactics {

/// Lists the moves of one shape, each with the best spin that it can score.
class MoveGenerator {
public:
    /// The rules and the shape must outlive the generator.
    MoveGenerator(const Rules& rules, const Shape& shape, Instructions instructions);

    const Shape& shape() const { return m_shape; }

    /// Where the board would spawn a new piece, with `risen` unseen rows under the field. Empty if that place
    /// is blocked.
    std::optional<Placement> entry(const Stack& stack, int risen) const;

    /// Adds a copy of `blank` for each move, with the letter, landing and spin filled in.
    void list(const Stack& stack, Placement start, const SearchLimits& limits, ScoredMove blank,
              std::vector<ScoredMove>& moves);

private:
    std::optional<Spin> spinOf(const Occupancy& field, Placement start, Placement landing, bool wanted) const;
    bool dropsSafely(const Stack& stack, Placement landing) const;

    const Rules& m_rules;
    const Shape& m_shape;
    Placement m_spawn;
    bool m_spins;
    MoveSearch m_search;
};

} // namespace tumblegrid::inline grid::tactics
