#pragma once

#include "libgrid/match/outcome.hpp"

#include <nlohmann/json_fwd.hpp>
#include <span>
#include <string>
#include <vector>

/// What the summaries and the results say of one comparison's partings.
namespace tumblegrid::inline grid {

nlohmann::ordered_json partingsJson(std::span<const Parting> partings);
/// A line for the first parting, and one for the counts. Empty if there are none.
std::string partingsText(std::span<const Parting> partings);

struct CauseCount {
    Cause cause = Cause::Tipped;
    int count = 0;
};

/// The causes that occurred, the commonest first, and of two that are as common, the earlier.
std::vector<CauseCount> countByCause(std::span<const Parting> partings);

/// Says what physics did most often in this game, and what came of it. It is translated.
std::string verdictOn(const Outcome& outcome);

} // namespace tumblegrid::inline grid
