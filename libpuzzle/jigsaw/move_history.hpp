#pragma once

#include "libpuzzle/jigsaw/piece_state.hpp"

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <vector>

namespace tumblegrid::inline puzzle {

/// What it takes to reverse a move.
struct Reversal {
    std::vector<PieceChange> changes;
    std::optional<double> seconds; ///< The clock's time, if the move set it.
};

/// The moves that can be undone and redone. Copies share their steps, so a copy is cheap, and a step has
/// changed between two copies only if its pointer has.
struct MoveHistory {
    std::deque<std::shared_ptr<const Reversal>> steps; ///< From the oldest.
    std::size_t done = 0;                              ///< So many steps undo a move. The rest redo one.
    std::int64_t forgotten = 0; ///< How many steps came before the first. A step keeps its number for good.

    bool operator==(const MoveHistory&) const = default;
};

} // namespace tumblegrid::inline puzzle
