#pragma once

#include "libgrid/match/outcome.hpp"
#include "libgrid/setup/match_setup.hpp"

#include <nlohmann/json_fwd.hpp>

#include <optional>
#include <string>

namespace tumblegrid::inline grid {

/// "left", "right" or null.
nlohmann::ordered_json sideJson(std::optional<int> side);

/// "Ann wins" or "You win".
std::string victoryOf(const MatchSetup& setup, int winner);

/// The score, and every round with a summary of each side. The last round may be unfinished.
nlohmann::ordered_json versusJson(const MatchSetup& setup, const Outcome& outcome, bool paused = false);

/// Who won, and a table of both sides over all rounds.
std::string versusText(const MatchSetup& setup, const Outcome& outcome);

} // namespace tumblegrid::inline grid
