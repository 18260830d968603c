#include "libgrid/report/measures.hpp"
#include "libpuzzle/base/lines.hpp"

#include <fmt/format.h>

namespace tumblegrid::inline grid {
namespace {

template <auto Member>
double fromTally(const Study::Played& played) {
    return static_cast<double>(std::invoke(Member, played.outcome.snapshot.tally));
}

constexpr std::array measureTable{
    Measure{"lines", "Rows cleared", fromTally<&Tally::lines>},
    Measure{"score", "Score", fromTally<&Tally::score>},
    Measure{"pieces", "Pieces", fromTally<&Tally::pieces>},
    Measure{"seconds", "Seconds of play", fromTally<&Tally::seconds>},
    Measure{"pace", "Pieces a second", fromTally<&Tally::piecesPerSecond>},
    Measure{"mean_height", "Mean stack height",
            [](const Study::Played& played) { return played.meanHeight; }},
    Measure{"mean_gaps", "Mean gaps", [](const Study::Played& played) { return played.meanGaps; }},
    Measure{"chains", "Chains", fromTally<&Tally::chains>}};

} // namespace

std::span<const Measure> studyMeasures() {
    return measureTable;
}

std::vector<double> seriesOf(const Study& study, const Measure& measure, int side) {
    std::vector<double> series;
    series.reserve(study.pairs.size());
    for (const Study::Pair& pair : study.pairs)
        series.push_back(measure.of(pair.sides[side]));
    return series;
}

PairedDifference compared(const Study& study, const Measure& measure) {
    return pairedDifference(seriesOf(study, measure, 0), seriesOf(study, measure, 1));
}

int cutShort(const Study& study, int side) {
    return static_cast<int>(std::ranges::count_if(study.pairs, [&](const Study::Pair& pair) {
        return pair.sides[side].outcome.snapshot.ending == Ending::Limit;
    }));
}

std::string conditionsOf(const Study& study) {
    const GameSetup& game = study.setup.game;
    std::string text = fmt::format(
        "{} from seed {}, {} {}, {}x{}", counted(std::ssize(study.pairs), "paired game"), game.seed,
        rulesetNames.of(game.rules.ruleset), goalNames().of(game.goal), game.rules.width, game.rules.height);
    if (game.maxPieces)
        text += fmt::format(", a limit of {} pieces", *game.maxPieces);
    if (game.maxTicks)
        text += fmt::format(", a limit of {} ticks", *game.maxTicks);
    return text;
}

std::string figureText(double value, bool withSign) {
    const double size = std::abs(value);
    const int decimals = size >= 1000 ? 0 : size >= 100 ? 1 : size >= 0.1 || size == 0 ? 2 : 3;
    return withSign ? fmt::format("{:+.{}f}", value, decimals) : fmt::format("{:.{}f}", value, decimals);
}

} // namespace tumblegrid::inline grid
