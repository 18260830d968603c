#pragma once

#include "libgrid/bot/position.hpp"

#include <optional>

namespace tumblegrid::blocks::tbp {

/// A move of a standard piece, as the Tetris Bot Protocol spells it. Several spellings may cover the same
/// cells.
struct Move {
    char letter = 'T';
    int turns = 0;
    Cell centre; ///< One of the piece's cells, which turns with it.
    Spin spin = Spin::None;

    static Move of(const Plan& plan);

    const Shape& shape() const;
    Placement landing() const;

    bool operator==(const Move&) const = default;
};

/// Returns where the piece in play starts from or, with `hold`, the piece that a hold brings. Empty if there
/// is no such piece, or no room for it.
std::optional<Placement> startOf(const Position& position, bool hold);

/// Returns the plan that makes the move, or nothing if the move is illegal. Only the move's cells decide
/// that: if its spin cannot be scored, the plan has another spin.
std::optional<Plan> planFor(const Move& move, const Position& position);

} // namespace tumblegrid::blocks::tbp
