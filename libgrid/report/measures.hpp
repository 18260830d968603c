#pragma once

#include "libgrid/report/statistics.hpp"
#include "libgrid/report/study.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::inline grid {

/// One figure that a study takes of each game.
struct Measure {
    std::string_view key;   ///< In JSON and CSV.
    std::string_view title; ///< In the table and the chart.
    double (*of)(const Study::Played&);
};

std::span<const Measure> studyMeasures();

/// One value for each pair.
std::vector<double> seriesOf(const Study& study, const Measure& measure, int side);
PairedDifference compared(const Study& study, const Measure& measure);

/// The games of one side that the piece or tick limit ended.
int cutShort(const Study& study, int side);

/// Such as "100 paired games from seed 1, classic marathon, 18x19, at most 200 pieces".
std::string conditionsOf(const Study& study);

/// With as many decimals as a figure of that size deserves.
std::string figureText(double value, bool withSign = false);

} // namespace tumblegrid::inline grid
