#pragma once

#include "libgrid/game/parting.hpp"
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

    /// The final state of an earlier round. `earlier` holds these for the latest of the snapshot's earlier
    /// rounds, as far back as this match has played them.
    struct Round {
        Snapshot last;
        std::uint64_t checksum = 0;
    };
    std::vector<Round> earlier;

    Partings partings{}; ///< Those of a whole comparison are kept with its left side.
};

/// One for each side.
using Outcome = std::vector<SideOutcome>;

/// The side that has won a round of versus, given each side's ending.
std::optional<int> roundWinner(std::optional<Ending> left, std::optional<Ending> right);

/// The side that has won a match of versus, or a race that is over.
std::optional<int> winnerOf(const GameSetup& game, const Snapshot& left, const Snapshot& right);

/// All the rounds of versus so far, added up.
Tally totalOf(const Snapshot& last);

/// The first piece, counting from 1, that landed on other cells on one side than on the other.
std::optional<int> firstDivergentPiece(const std::vector<PieceRecord>& left,
                                       const std::vector<PieceRecord>& right);

} // namespace tumblegrid::inline grid
