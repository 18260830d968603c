#include "libgrid/report/study_report.hpp"

#include "libgrid/report/parting_report.hpp"
#include "libgrid/report/study_conclusion.hpp"
#include "libgrid/report/summary.hpp"
#include "libgrid/report/versus_report.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/translate.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace tumblegrid::inline grid {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::array<std::string_view, 2> sideKeys{"left", "right"};

std::optional<int> winnerOfPair(const Study& study, const Study::Pair& pair) {
    return winnerOf(study.setup.game, pair.sides[0].outcome.snapshot, pair.sides[1].outcome.snapshot);
}

Json statisticsJson(const Study& study) {
    Json statistics = Json::object();
    if (study.pairs.empty())
        return statistics;
    for (const Measure& measure : measure::inStudy) {
        const auto [left, right, difference, margin, clear] = compared(study, measure);
        statistics[std::string(measure.key)] = {
            {"left", left},
            {"right", right},
            {"difference", difference},
            {"interval", margin ? Json{difference - *margin, difference + *margin} : Json()}};
    }
    return statistics;
}

std::string tableText(const Study& study) {
    constexpr std::string_view row = "{:<18}{:>12}{:>12}{:>14}   {}\n";
    std::string text = fmt::format(row, "", "left", "right", "right - left", "95% interval");
    for (const Measure& measure : measure::inStudy) {
        const auto [left, right, difference, margin, clear] = compared(study, measure);
        text += fmt::format(
            row, measure.label, figureText(left), figureText(right), figureText(difference, true),
            margin ? figureText(difference - *margin, true) + " to " + figureText(difference + *margin, true)
                   : "-");
    }
    return text;
}

} // namespace

std::vector<double> seriesOf(const Study& study, const Measure& measure, int side) {
    std::vector<double> series;
    series.reserve(study.pairs.size());
    for (const Study::Pair& pair : study.pairs)
        series.push_back(measure.number(pair.sides[side].facts()));
    return series;
}

PairedDifference compared(const Study& study, const Measure& measure) {
    return pairedDifference(seriesOf(study, measure, 0), seriesOf(study, measure, 1),
                            static_cast<int>(measure::inStudy.size()));
}

Chart chartByPiece(const Study& study, std::string title, std::int64_t PieceTotals::* sum) {
    Chart chart{.title = std::move(title), .across = tr("piece")};
    for (const std::vector<PieceTotals>& side : study.byPiece) {
        std::vector<double>& means = chart.series.emplace_back();
        for (const PieceTotals& totals : side)
            means.push_back(static_cast<double>(totals.*sum) / static_cast<double>(totals.games));
    }
    return chart;
}

int cutShort(const Study& study, int side) {
    return static_cast<int>(std::ranges::count_if(study.pairs, [&](const Study::Pair& pair) {
        return pair.sides[side].outcome.snapshot.ending == Ending::Limit;
    }));
}

std::string conditionsOf(const Study& study) {
    const GameSetup& game = study.setup.game;
    std::string text =
        trn("{} paired game from seed {}, {} {}, {}x{}", "{} paired games from seed {}, {} {}, {}x{}",
            std::ssize(study.pairs), game.seed, tr(rulesetNames.of(game.rules.ruleset)),
            tr(goalNames().of(game.goal)), game.rules.width, game.rules.height);
    if (game.maxPieces)
        text += ", " + tr("a limit of {} pieces", *game.maxPieces);
    if (game.maxTicks)
        text += ", " + tr("a limit of {} ticks", *game.maxTicks);
    return text;
}

std::string figureText(double value, bool withSign) {
    const double size = std::abs(value);
    const int decimals = size >= 1000 ? 0 : size >= 100 ? 1 : size >= 0.1 || size == 0 ? 2 : 3;
    return withSign ? fmt::format("{:+.{}f}", value, decimals) : fmt::format("{:.{}f}", value, decimals);
}

Json studyJson(const Study& study, bool paused) {
    const auto orNull = [](const std::optional<int>& number) { return number ? Json(*number) : Json(); };
    Json json{{"mode", "compare"},
              {"seed", study.setup.game.seed},
              {"games", study.pairs.size()},
              {"games_asked", study.gamesAsked},
              {"interrupted", std::ssize(study.pairs) < study.gamesAsked},
              {"max_pieces", orNull(study.setup.game.maxPieces)},
              {"cut_short", {{"left", cutShort(study, 0)}, {"right", cutShort(study, 1)}}},
              {"paused", paused},
              {"statistics", statisticsJson(study)},
              {"conclusion", conclusionOf(study)},
              {"parted_at", Json::array()},
              {"winners", Json::array()},
              {"left", Json::array()},
              {"right", Json::array()}};
    MatchSetup setup = study.setup;
    for (const Study::Pair& pair : study.pairs) {
        setup.game.seed = pair.seed;
        json["parted_at"].push_back(orNull(pair.firstDivergentPiece));
        json["winners"].push_back(sideJson(winnerOfPair(study, pair)));
        for (const int side : {0, 1})
            json[std::string(sideKeys[side])].push_back(
                gameJson(setup, side, pair.sides[side].outcome, paused));
    }
    if (study.gamesAsked == 1 && !study.pairs.empty()) {
        json["winner"] = sideJson(winnerOfPair(study, study.pairs[0]));
        json["partings"] = partingsJson(study.pairs[0].sides[0].outcome.partings);
    }
    return json;
}

std::string studyText(const Study& study) {
    std::string text = fmt::format("{} (left) against {} (right)\n{}\n", nameOf(study.setup.sides[0].board),
                                   nameOf(study.setup.sides[1].board), conditionsOf(study));
    if (std::ssize(study.pairs) < study.gamesAsked)
        text += fmt::format("Interrupted: {} of {} were finished.\n", study.pairs.size(), study.gamesAsked);
    if (study.pairs.empty())
        return text;
    text += fmt::format("\n{}\n", tableText(study));
    if (const std::optional<int> winner = winnerOfPair(study, study.pairs[0]);
        winner && study.gamesAsked == 1)
        text += victoryOf(study.setup, *winner) + ".\n";
    if (study.gamesAsked == 1)
        text += partingsText(study.pairs[0].sides[0].outcome.partings);
    text += fmt::format("Cut short by the limit: {} of {} on the left, {} of {} on the right.\n",
                        cutShort(study, 0), study.pairs.size(), cutShort(study, 1), study.pairs.size());
    return study.gamesAsked > 1 ? fmt::format("{}\n{}\n", text, conclusionOf(study)) : text;
}

// No cell needs quotes: each is a number or one of our own words.
std::string studyCsv(const Study& study) {
    std::string csv = "seed";
    for (const std::string_view side : sideKeys) {
        for (const Measure& measure : measure::inStudy)
            csv += fmt::format(",{}_{}", side, measure.key);
        csv += fmt::format(",{}_ended", side);
    }
    csv += ",parted_at\n";
    for (const Study::Pair& pair : study.pairs) {
        csv += std::to_string(pair.seed);
        for (const Study::Played& played : pair.sides) {
            for (const Measure& measure : measure::inStudy)
                csv += fmt::format(",{}", measure.number(played.facts()));
            const std::optional<Ending> ending = played.outcome.snapshot.ending;
            csv += fmt::format(",{}", ending ? endingNames.of(*ending) : "");
        }
        csv +=
            fmt::format(",{}\n", pair.firstDivergentPiece ? std::to_string(*pair.firstDivergentPiece) : "");
    }
    return csv;
}

} // namespace tumblegrid::inline grid
