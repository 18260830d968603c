#pragma once

#include "libpuzzle/jigsaw/layout.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace tumblegrid::inline puzzle {

/// Changes to pieces, in the form in which they are sent to another table. A whole group is named by one of
/// its pieces, so moving a thousand joined pieces takes as few bytes as moving one.
struct Move {
    /// Pieces that end up in one group.
    struct Part {
        PieceState state;
        std::vector<PieceId> groups;
        std::vector<PieceId> pieces; ///< Pieces that move without the rest of their old group.
    };

    std::vector<Part> parts;
    std::uint64_t baseChecksum = 0; ///< A checksum of the states that the moved pieces had before the move.

    /// Builds the move that makes these changes, which must be in order of id and allowed by the layout.
    static Move of(const Layout& before, std::span<const PieceChange> changes);

    /// The changes that the move makes to a layout. Returns nothing if the pieces no longer lie as they did,
    /// or if the move is not legal. The move may come from an untrusted peer.
    std::optional<std::vector<PieceChange>> changesTo(const Layout& layout) const;
};

} // namespace tumblegrid::inline puzzle
