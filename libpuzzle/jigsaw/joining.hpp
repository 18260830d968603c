#pragma once

#include "libpuzzle/jigsaw/layout.hpp"

#include <span>
#include <vector>

// What happens to a group that has been dropped. Each function returns the changes without applying them.

namespace tumblegrid::inline puzzle {

/// One step of snapping for the group of `piece`: to its home if that is within `radius`, or else to the
/// nearest matching neighbour. Returns no changes when nothing is in reach, so apply and repeat until then.
std::vector<PieceChange> snapStep(const Layout& layout, PieceId piece, double radius);

/// Brings back a group that lies wholly off the table.
std::vector<PieceChange> keepOnTable(const Layout& layout, PieceId piece);

/// Raises the smaller groups that the group of `piece` has buried, so that none gets lost.
std::vector<PieceChange> uncover(const Layout& layout, PieceId piece);

/// Returns the layout's states, plus every join and placed piece of `other`, which must be the valid states
/// of a table with the same cut.
std::vector<PieceState> withJoinsOf(const Layout& layout, std::span<const PieceState> other);

/// The changes that give the whole group of `piece` this state.
std::vector<PieceChange> restate(const Layout& layout, PieceId piece, const PieceState& state);

} // namespace tumblegrid::inline puzzle
