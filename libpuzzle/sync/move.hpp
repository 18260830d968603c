#pragma once

#include "libpuzzle/jigsaw/layout.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace tumblegrid::inline puzzle {

/// Changes to pieces, as they are told to another table. A whole group is named by one of its pieces, so
/// moving a thousand that are joined takes as few bytes as moving one.
struct Move {
    /// Pieces that end up in one group.
    struct Part {
        PieceState state;
        std::vector<PieceId> groups;
        std::vector<PieceId> pieces; ///< These leave others of their group behind.
    };

    std::vector<Part> parts;
    std::uint64_t basis = 0; ///< A checksum of how all those pieces lay before.

    /// The layout must allow the changes, which are in order of id.
    static Move of(const Layout& before, std::span<const PieceChange> changes);

    /// None if the pieces no longer lie as they did, or if it is no move that could be made. It trusts
    /// nothing.
    std::optional<std::vector<PieceChange>> changesTo(const Layout& layout) const;
};

} // namespace tumblegrid::inline puzzle
