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
    std::optional<double> seconds; ///< The clock's time to restore, if the move set the clock.
};

/// The moves that can be undone and redone. Copies share their steps, so a copy is cheap, and a step has
/// changed between two copies only if its pointer has.
struct MoveHistory {
    std::deque<std::shared_ptr<const Reversal>> steps; ///< Oldest first.
    std::size_t done = 0; ///< The first `done` steps each undo a move. The rest each redo one.
    /// How many old steps have been dropped. Adding it to an index gives a step's permanent number.
    std::int64_t forgotten = 0;

    bool operator==(const MoveHistory&) const = default;
};

} // namespace tumblegrid::inline puzzle
