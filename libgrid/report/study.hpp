#pragma once

#include "libgrid/match/match_setup.hpp"
#include "libgrid/match/outcome.hpp"

#include <array>
#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace tumblegrid::inline grid {

/// Applies to a study whose setup has no piece limit, since the bot may never top out.
inline constexpr int defaultStudyPieces = 200;

/// Sums over the games that got as far as one piece. Whole numbers add up alike in any order.
struct PieceTotals {
    std::int64_t games = 0;
    std::int64_t stackHeight = 0;
    std::int64_t gaps = 0;
    std::int64_t score = 0;
};

/// The same seeds played on two boards.
struct Study {
    struct Played {
        SideOutcome outcome; ///< Without its history.
        double meanHeight = 0;
        double meanGaps = 0;
    };
    struct Pair {
        std::uint64_t seed = 0;
        std::array<Played, 2> sides;
        std::optional<int> partingPiece;
    };

    MatchSetup setup; ///< With the first seed, and the piece limit that applied.
    int gamesAsked = 1;
    std::vector<Pair> pairs; ///< Those that were finished, in the order of their seeds.
    std::array<std::vector<PieceTotals>, 2> byPiece;

    void add(std::uint64_t seed, Outcome outcome);
};

struct StudyOptions {
    int games = 1; ///< At least one. Game k, from 0, uses the setup's seed + k.
    int threads = 1;

    /// Hears how many games are finished. Calls come from the working threads, one at a time.
    std::function<void(int finished, int games)> progress;

    /// Once it is true, as from a signal handler, games under way are dropped and the rest is returned.
    const std::atomic<bool>* cancelled = nullptr;
};

/// The setup has two sides. The result does not depend on the number of threads.
/// Throws what the maker throws.
Study runStudy(MatchSetup setup, const BoardMaker& makeBoard, const StudyOptions& options);

/// One match, live or finished, in the same form.
Study studyOf(const MatchSetup& setup, Outcome outcome);

} // namespace tumblegrid::inline grid
