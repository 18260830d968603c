#include "libgrid/match/outcome.hpp"

#include "libgrid/board/tower_kinds.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <compare>
#include <cstdint>

namespace tumblegrid::inline grid {
namespace {

/// A side's standing in a race, as a key to compare. Greater is better.
auto standingInRace(const GameSetup& game, const Snapshot& last) {
    const std::optional<TowerView>& tower = last.board.tower;
    const bool finished = last.ending == Ending::Goal;
    const bool alive = last.ending != Ending::ToppedOut;
    using Standing = std::array<std::int64_t, 3>;
    if (tower && !rulesOf(tower->kind).timed()) {
        const TowerKindRules& kind = rulesOf(tower->kind);
        return Standing{finished, *tower.*kind.result, kind.tieBreak != nullptr ? *tower.*kind.tieBreak : 0};
    }
    if (rulesOf(game.goal).record == GoalRules::Record::Endurance)
        return Standing{last.tally.ticks, alive};
    if (rulesOf(game.goal).record != GoalRules::Record::Time)
        return Standing{last.tally.score};
    if (finished)
        return Standing{1, -last.tally.ticks};
    return Standing{0, alive, tower ? tower->reached : -last.rowsToGoal.value_or(0)};
}

} // namespace

std::optional<int> roundWinner(std::optional<Ending> left, std::optional<Ending> right) {
    if (left == Ending::Won || right == Ending::Won)
        return left == Ending::Won ? 0 : 1;
    return std::nullopt;
}

std::optional<int> winnerOf(const GameSetup& game, const Snapshot& left, const Snapshot& right) {
    if (!left.ending || !right.ending)
        return std::nullopt;
    if (game.versus) {
        const bool decided = left.ending == Ending::Stopped || right.ending == Ending::Stopped ||
                             std::max(left.wins(), right.wins()) >= game.versus->firstTo;
        return decided ? roundWinner(left.ending, right.ending) : std::nullopt;
    }
    // A player who has topped out gains nothing by stopping the other.
    if (std::ranges::is_permutation(std::array{*left.ending, *right.ending},
                                    std::array{Ending::ToppedOut, Ending::Stopped}))
        return left.ending == Ending::Stopped ? 0 : 1;
    const auto order = standingInRace(game, left) <=> standingInRace(game, right);
    return std::is_eq(order) ? std::nullopt : std::optional(std::is_gt(order) ? 0 : 1);
}

int linesArriving(const Side& side, int lines, int sentBefore) {
    // Rounding the total, not each attack, loses no fractions.
    const auto scaled = [&](std::int64_t sent) {
        constexpr std::int64_t whole = 10'000;
        return (sent * side.balance * side.strength + whole / 2) / whole;
    };
    return static_cast<int>(
        std::min<std::int64_t>(scaled(std::int64_t{sentBefore} + lines) - scaled(sentBefore), INT_MAX));
}

Tally asItArrives(Tally tally, const Side& side) {
    tally.attack = linesArriving(side, tally.attack);
    tally.sent = linesArriving(side, tally.sent);
    return tally;
}

Tally totalOf(const Snapshot& last, const Side& side) {
    Tally total = asItArrives(last.tally, side);
    for (const RoundResult& round : last.earlierRounds) {
        const Tally tally = asItArrives(round.tally, side);
        for (int Tally::* count :
             {&Tally::ticks, &Tally::pieces, &Tally::lines, &Tally::keys, &Tally::chains, &Tally::attack,
              &Tally::sent, &Tally::received, &Tally::bonus, &Tally::bonusSent})
            total.*count =
                static_cast<int>(std::min<std::int64_t>(std::int64_t{total.*count} + tally.*count, INT_MAX));
        total.score = std::min(total.score + tally.score, INT64_MAX / 2);
    }
    return total;
}

std::optional<int> firstDivergentPiece(const PieceHistory& left, const PieceHistory& right) {
    const auto [onLeft, onRight] = std::ranges::mismatch(left, right, [](const auto& a, const auto& b) {
        return a.cells == b.cells || std::ranges::is_permutation(a.cells, b.cells);
    });
    if (onLeft == left.end() || onRight == right.end())
        return std::nullopt;
    return static_cast<int>(onLeft - left.begin()) + 1;
}

} // namespace tumblegrid::inline grid
