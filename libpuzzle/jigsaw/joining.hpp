#pragma once

#include "libpuzzle/jigsaw/layout.hpp"

#include <span>
#include <vector>

// What happens to a group that has been put down. Each function only proposes changes.

namespace tumblegrid::inline puzzle {

/// One step of snapping for the group of `piece`: to its home if that is within `radius`, or else to the
/// nearest right neighbour. Empty when nothing is in reach, so repeat it until then.
std::vector<PieceChange> snapStep(const Layout& layout, PieceId piece, double radius);

/// Brings back a group that lies wholly off the table.
std::vector<PieceChange> keepOnTable(const Layout& layout, PieceId piece);

/// Raises the smaller groups that the group of `piece` has buried, so that none gets lost.
std::vector<PieceChange> uncover(const Layout& layout, PieceId piece);

/// The layout's states, with every join and placing of another valid table of the same cut added.
std::vector<PieceState> withJoinsOf(const Layout& layout, std::span<const PieceState> other);

/// The changes that give the whole group of `piece` this state.
std::vector<PieceChange> restate(const Layout& layout, PieceId piece, const PieceState& state);

} // namespace tumblegrid::inline puzzle
