#include "libgrid/report/versus_report.hpp"

#include "libgrid/report/summary.hpp"
#include "libpuzzle/base/translate.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace tumblegrid::inline grid {
namespace {

/// One side's outcome in a round. For a round that this match did not play, as in a track, only the tally and
/// the ending are known.
SideOutcome outcomeOfRound(const SideOutcome& now, std::size_t round) {
    const std::vector<RoundResult>& earlier = now.snapshot.earlierRounds;
    if (round >= earlier.size())
        return {.snapshot = now.snapshot, .checksum = now.checksum};
    if (const std::size_t back = earlier.size() - round; back <= now.earlier.size()) {
        const SideOutcome::Round& seen = now.earlier[now.earlier.size() - back];
        return {.snapshot = seen.last, .checksum = seen.checksum};
    }
    return {.snapshot = {.tally = earlier[round].tally, .ending = earlier[round].ending}};
}

GameFacts overAllRounds(const SideOutcome& played, const Side& side = {}) {
    return {.now = played.snapshot, .tally = totalOf(played.snapshot, side)};
}

nlohmann::ordered_json roundJson(MatchSetup setup, const Outcome& outcome, std::size_t round, bool paused) {
    const std::array sides{outcomeOfRound(outcome[0], round), outcomeOfRound(outcome[1], round)};
    nlohmann::ordered_json json{
        {"winner", sideJson(roundWinner(sides[0].snapshot.ending, sides[1].snapshot.ending))}};
    setup.game.seed += round;
    for (const int side : {0, 1}) {
        const Snapshot& last = sides[side].snapshot;
        nlohmann::ordered_json& own = json[sideJson(side).get<std::string>()] =
            gameJson(setup, side, sides[side], paused);
        own["name"] = setup.nameOf(side);
        own["sent"] = last.tally.sent - last.tally.bonusSent;
        own["row_bonus"] = last.tally.bonus;
        own["row_bonus_sent"] = last.tally.bonusSent;
        own["delivered"] = linesArriving(setup.sides[side], last.tally.sent);
        own["received"] = last.tally.received;
        own["waiting"] = linesIn(last.incoming);
        own.update(measuresJson(measure::inVersusJson, {last}));
    }
    return json;
}

} // namespace

nlohmann::ordered_json sideJson(std::optional<int> side) {
    return side ? nlohmann::ordered_json(*side == 0 ? "left" : "right") : nullptr;
}

std::string victoryOf(const MatchSetup& setup, int winner) {
    const std::string name = setup.nameOf(winner);
    return name == playerNames.labelOf(PlayerKind::Person) ? tr("You win") : tr("{} wins", name);
}

nlohmann::ordered_json versusJson(const MatchSetup& setup, const Outcome& outcome, bool paused) {
    const Snapshot& left = outcome[0].snapshot;
    const Snapshot& right = outcome[1].snapshot;
    const auto both = [](auto of) { return nlohmann::ordered_json::array({of(0), of(1)}); };
    nlohmann::ordered_json json{{"mode", "versus"},
                                {"seed", setup.game.seed},
                                {"first_to", setup.game.versus->firstTo},
                                {"attack_table", attackTableNames.of(setup.game.versus->table)},
                                {"names", both([&](int side) { return setup.nameOf(side); })},
                                {"balance", both([&](int side) { return setup.sides[side].balance; })},
                                {"strength", both([&](int side) { return setup.sides[side].strength; })},
                                {"paused", paused},
                                {"break_ticks", left.breakTicks},
                                {"winner", sideJson(winnerOf(setup.game, left, right))},
                                {"wins", {left.wins(), right.wins()}},
                                {"totals", both([&](int side) {
                                     return measuresJson(measure::inVersusJson, overAllRounds(outcome[side]));
                                 })}};
    for (std::size_t round = 0; round <= left.earlierRounds.size(); ++round)
        json["rounds"].push_back(roundJson(setup, outcome, round, paused));
    return json;
}

std::string versusText(const MatchSetup& setup, const Outcome& outcome) {
    const Snapshot& left = outcome[0].snapshot;
    const Snapshot& right = outcome[1].snapshot;
    const std::optional<int> winner = winnerOf(setup.game, left, right);
    std::string text = fmt::format(
        "{}: {} to {}. First to {}, {} rules, seed {}.\n\n", winner ? victoryOf(setup, *winner) : "No winner",
        outcome[winner.value_or(0)].snapshot.wins(), outcome[1 - winner.value_or(0)].snapshot.wins(),
        setup.game.versus->firstTo, rulesetNames.of(setup.game.rules.ruleset), setup.game.seed);
    for (const int side : {0, 1})
        if (outcome[side].snapshot.ending == Ending::Stopped)
            text.insert(
                text.size() - 1,
                fmt::format("{} {} the match.\n", setup.nameOf(side),
                            setup.sides[side].player == PlayerKind::Outside ? "forfeited" : "gave up"));
    const std::array totals{overAllRounds(outcome[0], setup.sides[0]),
                            overAllRounds(outcome[1], setup.sides[1])};
    const auto row = [&](std::string_view label, auto of) {
        text += fmt::format("{:<18}{:>26}{:>26}\n", label, of(0), of(1));
    };
    row("", [&](int side) { return setup.nameOf(side); });
    row("Board", [&](int side) { return nameOf(setup.sides[side].board); });
    row("Rounds won", [&](int side) { return outcome[side].snapshot.wins(); });
    const auto rateRow = [&](const Measure& rate) {
        row(rate.label, [&](int side) { return rate.figure(totals[side]).value; });
    };
    rateRow(measure::pace.as("Pieces a second"));
    if (left.board.tower)
        return text;
    rateRow(measure::attackPerMinute);
    rateRow(measure::attackPerPiece);
    row(measure::sent.label, [&](int side) { return totals[side].tally.sent; });
    row("Balance", [&](int side) { return fmt::format("{}%", setup.sides[side].balance); });
    row("Strength", [&](int side) { return fmt::format("{}%", setup.sides[side].strength); });
    return text;
}

} // namespace tumblegrid::inline grid
