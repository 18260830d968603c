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

/// Where the piece in play starts from, or the one that a hold brings. Empty if there is no piece, or no
/// room.
std::optional<Placement> startOf(const Position& position, bool hold);

/// Empty if the move is illegal. Only its cells decide: if it cannot score its spin, the plan has another.
std::optional<Plan> planFor(const Move& move, const Position& position);

} // namespace tumblegrid::blocks::tbp
