#pragma once

#include "apps/ui/widgets/screen.hpp"

#include <memory>

namespace tumblegrid::blocks {

/// The records by board, ruleset and goal, each with its history and replays, and the unfinished games.
std::unique_ptr<Screen> openRecords(Shell& shell);

} // namespace tumblegrid::blocks
