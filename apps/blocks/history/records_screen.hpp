#pragma once

#include "apps/ui/widgets/screen.hpp"

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace tumblegrid::blocks {

/// A result from another mode, which has a time but no replay.
struct TimedResult {
    std::string heading; ///< Results with the same heading compete.
    std::string detail;
    double seconds = 0;
    std::function<void()> remove; ///< Deletes the result. Null if it cannot be deleted.
};

/// Returns the results, newest first.
using TimedResults = std::function<std::vector<TimedResult>()>;

/// Opens the records by board, ruleset and goal, each with its history and replays, and the unfinished games.
std::unique_ptr<Screen> openRecords(Shell& shell, TimedResults others = {});

} // namespace tumblegrid::blocks
