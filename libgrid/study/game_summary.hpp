#pragma once

#include "libgrid/match/match_setup.hpp"
#include "libgrid/match/outcome.hpp"

#include <nlohmann/json_fwd.hpp>

namespace tumblegrid::inline grid {

/// One side's game under the keys of docs/command-line.md.
nlohmann::ordered_json gameJson(const MatchSetup& setup, int side, const SideOutcome& outcome, bool paused);

/// The same for a terminal: a few lines of figures, then the rows.
std::string gameText(const MatchSetup& setup, int side, const SideOutcome& outcome);

} // namespace tumblegrid::inline grid
