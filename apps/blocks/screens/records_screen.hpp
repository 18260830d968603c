#pragma once

#include "apps/ui/widgets/screen.hpp"

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace tumblegrid::blocks {

/// A time from another mode, which has no replay.
struct TimedResult {
    std::string heading; ///< Those with the same one compete.
    std::string detail;
    double seconds = 0;
    std::function<void()> remove; ///< Null if it cannot be.
};

/// Gives the newest first.
using TimedResults = std::function<std::vector<TimedResult>()>;

/// The records by board, ruleset and goal, each with its history and replays, and the unfinished games.
std::unique_ptr<Screen> openRecords(Shell& shell, TimedResults others = {});

} // namespace tumblegrid::blocks
