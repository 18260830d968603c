#pragma once

#include "libpuzzle/jigsaw/table.hpp"

namespace tumblegrid {

inline constexpr double testSnapRadius = 20;

/// Drags an upright piece until it is `shift` away from its home.
DropResult putPiece(Table& table, PieceId piece, Vec2 shift);

/// Any that a player can make, but for undo. Many join or place a piece.
void makeAnyMove(Table& table, Random& random);

/// As at a shared table, where it also matters what stays in the hand, and what is undone.
void doAnything(Table& table, Random& random);

} // namespace tumblegrid
