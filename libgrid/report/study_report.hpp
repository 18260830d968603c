#pragma once

#include "libgrid/report/study.hpp"

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace tumblegrid::inline grid {

/// The study as JSON: the statistics, and the arrays `left` and `right` with a summary of each game.
nlohmann::ordered_json studyJson(const Study& study, bool paused = false);

/// A table of each measure: both means, and the paired difference with its 95% interval.
std::string studyText(const Study& study);

/// The study as CSV, with a row for each seed.
std::string studyCsv(const Study& study);

/// An SVG document: each measure game by game, then height, gaps and score by piece.
std::string studyChart(const Study& study);

} // namespace tumblegrid::inline grid
