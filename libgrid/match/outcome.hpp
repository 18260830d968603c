#pragma once

#include "libgrid/game/parting.hpp"
#include "libgrid/game/snapshot.hpp"
#include "libgrid/setup/match_setup.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace tumblegrid::inline grid {

/// How one side stands, whether its game is live, finished or replayed.
struct SideOutcome {
    Snapshot snapshot;
    PieceHistory history;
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

/// How many of an attack's lines reach the rival, after the sender's balance and strength. `sentBefore` is
/// what that side had already sent in the round, since fractions of a line carry over.
int linesArriving(const Side& side, int lines, int sentBefore = 0);

/// A round's tally, with `attack` and `sent` counted in the lines that reach the rival.
Tally asItArrives(Tally tally, const Side& side);

/// All the rounds of versus so far, added up. If the side is given, its lines are counted as they arrive.
Tally totalOf(const Snapshot& last, const Side& side = {});

/// The first piece, counting from 1, that landed on other cells on one side than on the other.
std::optional<int> firstDivergentPiece(const PieceHistory& left, const PieceHistory& right);

} // namespace tumblegrid::inline grid
