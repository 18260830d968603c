#pragma once

#include "ui/screen.hpp"

namespace tumblegrid {

/// The records by board, ruleset and goal, each with its history and replays, and the unfinished games.
std::unique_ptr<Screen> openRecords(Shell& shell);

} // namespace tumblegrid
