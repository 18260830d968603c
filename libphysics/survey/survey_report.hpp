#pragma once

#include "libphysics/survey/survey.hpp"

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace tumblegrid::physics {

/// Under the keys of docs/engines.md.
nlohmann::ordered_json surveyJson(const Survey& survey);

/// The backends, then a table with a column for each and a line on what each row means.
std::string surveyText(const Survey& survey);

/// An SVG document with a group of bars for each row of that table. It leaves out what has no dynamics.
std::string surveyChart(const Survey& survey);

} // namespace tumblegrid::physics
