#include "libgrid/report/study.hpp"

#include "libgrid/match/match.hpp"
#include "libpuzzle/base/parallel_for.hpp"

#include <algorithm>
#include <mutex>
#include <thread>
#include <utility>

namespace tumblegrid::inline grid {
namespace {

Study::Played playedFrom(SideOutcome outcome, std::vector<PieceTotals>& byPiece) {
    const PieceHistory history = std::exchange(outcome.history, {});
    Study::Played played{std::move(outcome)};
    byPiece.resize(std::max(byPiece.size(), history.size()));
    for (std::size_t piece = 0; piece < history.size(); ++piece) {
        const PieceRecord& record = history[piece];
        PieceTotals& totals = byPiece[piece];
        totals = {totals.games + 1, totals.stackHeight + record.stackHeight, totals.gaps + record.gaps,
                  totals.score + record.score};
        played.meanHeight += record.stackHeight;
        played.meanGaps += record.gaps;
    }
    const double pieces = std::max(1.0, static_cast<double>(history.size()));
    played.meanHeight /= pieces;
    played.meanGaps /= pieces;
    return played;
}

} // namespace

void Study::add(std::uint64_t seed, Outcome outcome) {
    Pair pair{.seed = seed,
              .firstDivergentPiece = firstDivergentPiece(outcome[0].history, outcome[1].history)};
    for (std::size_t side = 0; side < pair.sides.size(); ++side)
        pair.sides[side] = playedFrom(std::move(outcome[side]), byPiece[side]);
    // Counted from the first seed, since seeds wrap around.
    const auto gameOf = [&](const Pair& other) { return other.seed - setup.game.seed; };
    const auto place = std::ranges::upper_bound(pairs, gameOf(pair), {}, gameOf);
    pairs.insert(place, std::move(pair));
}

Study runStudy(MatchSetup setup, const BoardMaker& makeBoard, const StudyOptions& options) {
    setup.game.maxPieces = setup.game.maxPieces.value_or(defaultStudyPieces);
    Study study{.setup = std::move(setup), .gamesAsked = options.games};
    std::mutex adding;
    const auto stopped = [&] { return options.cancelled != nullptr && *options.cancelled; };
    const auto play = [&](std::size_t game) {
        if (stopped())
            return;
        MatchSetup own = study.setup;
        own.game.seed += game;
        Match match(own, makeBoard, {.keepsTrack = false});
        while (!match.over() && !stopped())
            match.tick();
        if (!match.over())
            return;
        const std::scoped_lock lock(adding);
        study.add(own.game.seed, match.outcome());
        if (options.progress)
            options.progress(static_cast<int>(study.pairs.size()), options.games);
    };

    parallelFor(options.games, options.threads, play);
    return study;
}

Study studyOf(const MatchSetup& setup, Outcome outcome) {
    Study study{.setup = setup};
    study.add(setup.game.seed, std::move(outcome));
    return study;
}

} // namespace tumblegrid::inline grid
