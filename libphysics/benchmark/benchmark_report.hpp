#pragma once

#include "libphysics/benchmark/engine_benchmark.hpp"

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace tumblegrid::physics {

/// Under the keys of docs/engines.md.
nlohmann::ordered_json benchmarkJson(const EngineBenchmark& results);

/// The backends, then a table with a column for each and a line on what each row means.
std::string benchmarkText(const EngineBenchmark& results);

/// An SVG document with a group of bars for each row of that table. It leaves out what has no dynamics.
std::string benchmarkChart(const EngineBenchmark& results);

} // namespace tumblegrid::physics
