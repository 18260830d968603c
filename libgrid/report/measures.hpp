#pragma once

#include "libgrid/report/statistics.hpp"
#include "libgrid/report/study.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::inline grid {

/// One statistic that a study records for each game.
struct Measure {
    std::string_view key;   ///< In JSON and CSV.
    std::string_view title; ///< In the table and the chart.
    double (*of)(const Study::Played&);
};

std::span<const Measure> studyMeasures();

/// One side's value of a measure in each pair of games.
std::vector<double> seriesOf(const Study& study, const Measure& measure, int side);
PairedDifference compared(const Study& study, const Measure& measure);

/// The games of one side that the piece or tick limit ended.
int cutShort(const Study& study, int side);

/// Describes the study's conditions, such as "100 paired games from seed 1, classic marathon, 18x19, at most
/// 200 pieces".
std::string conditionsOf(const Study& study);

/// Formats a number, with fewer decimals the larger it is.
std::string figureText(double value, bool withSign = false);

} // namespace tumblegrid::inline grid
