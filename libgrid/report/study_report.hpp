#pragma once

#include "libgrid/report/statistics.hpp"
#include "libgrid/report/study.hpp"
#include "libpuzzle/base/chart.hpp"

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace tumblegrid::inline grid {

/// One side's value of a measure in each pair of games.
std::vector<double> seriesOf(const Study& study, const Measure& measure, int side);
PairedDifference compared(const Study& study, const Measure& measure);

/// Each side's mean after each piece, over the games that got so far.
Chart chartByPiece(const Study& study, std::string title, std::int64_t PieceTotals::* sum);

/// The games of one side that the piece or tick limit ended.
int cutShort(const Study& study, int side);

/// Describes the study's conditions, such as "100 paired games from seed 1, classic marathon, 18x19, a limit
/// of 200 pieces".
std::string conditionsOf(const Study& study);

/// Formats a number, with fewer decimals the larger it is.
std::string figureText(double value, bool withSign = false);

/// The study as JSON: the statistics, and the arrays `left` and `right` with a summary of each game.
nlohmann::ordered_json studyJson(const Study& study, bool paused = false);

/// A table of each measure: both means, and the paired difference with its 95% interval. The conclusion
/// follows it.
std::string studyText(const Study& study);

/// The study as CSV, with a row for each seed.
std::string studyCsv(const Study& study);

/// An SVG document: each measure game by game, then height, gaps and score by piece.
std::string studyChart(const Study& study);

} // namespace tumblegrid::inline grid
