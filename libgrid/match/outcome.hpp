#pragma once

#include "libgrid/game/snapshot.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace tumblegrid::inline grid {

/// How one side stands, whether its game is live, finished or replayed.
struct SideOutcome {
    Snapshot snapshot;
    std::vector<PieceRecord> history;
    std::uint64_t checksum = 0;
};

/// One for each side.
using Outcome = std::vector<SideOutcome>;

/// The first piece, counting from 1, that landed on other cells on one side than on the other.
std::optional<int> partingPiece(const std::vector<PieceRecord>& left, const std::vector<PieceRecord>& right);

} // namespace tumblegrid::inline grid
