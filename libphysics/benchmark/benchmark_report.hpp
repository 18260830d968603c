#pragma once

#include "libphysics/benchmark/engine_benchmark.hpp"

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace tumblegrid::physics {

/// Returns the results under the keys of docs/reference/summaries.md.
nlohmann::ordered_json benchmarkJson(const EngineBenchmark& results);

/// Returns the results as text: the backends, then a table with a column for each, and a line on what each
/// row means.
std::string benchmarkText(const EngineBenchmark& results);

/// Returns an SVG document with a group of bars for each row of that table. It leaves out backends without
/// dynamics.
std::string benchmarkChart(const EngineBenchmark& results);

} // namespace tumblegrid::physics
