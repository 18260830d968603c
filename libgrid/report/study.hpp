#pragma once

#include "libgrid/match/outcome.hpp"
#include "libgrid/report/measures.hpp"
#include "libgrid/setup/match_setup.hpp"

#include <array>
#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace tumblegrid::inline grid {

/// The piece limit for a study whose set-up has none, since the bot may never top out.
inline constexpr int defaultStudyPieces = 200;

/// Sums over the games that reached a given piece number. They are integers, so the order of adding does not
/// matter.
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

        GameFacts facts() const {
            return {.now = outcome.snapshot, .meanHeight = meanHeight, .meanGaps = meanGaps};
        }
    };
    struct Pair {
        std::uint64_t seed = 0;
        std::array<Played, 2> sides;
        std::optional<int> firstDivergentPiece;
    };

    MatchSetup setup; ///< With the first seed, and the piece limit that applied.
    int gamesAsked = 1;
    std::vector<Pair> pairs; ///< The finished pairs, in the order of their seeds.
    std::array<std::vector<PieceTotals>, 2> byPiece;

    void add(std::uint64_t seed, Outcome outcome);
};

struct StudyOptions {
    int games = 1; ///< At least one. Game k, from 0, uses the setup's seed + k.
    int threads = 1;

    /// Called with the number of finished games. Calls come from the worker threads, one at a time.
    std::function<void(int finished, int games)> progress;

    /// Once this flag is true (a signal handler may set it), games under way are dropped and the finished
    /// ones are returned.
    const std::atomic<bool>* cancelled = nullptr;
};

/// Runs a study. The set-up must have two sides. The result does not depend on the number of threads. Throws
/// whatever `makeBoard` throws.
Study runStudy(MatchSetup setup, const BoardMaker& makeBoard, const StudyOptions& options);

/// Wraps one match, live or finished, as a study of one pair.
Study studyOf(const MatchSetup& setup, Outcome outcome);

} // namespace tumblegrid::inline grid
