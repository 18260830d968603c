#pragma once

#include "apps/options/option_filter.hpp"

namespace tumblegrid::blocks {

/// Decides which options apply to a run of grid, physics, compare, versus or practice.
void filterBlockOptions(OptionFilter& filter);

/// Returns the stored settings, less those that would keep a game from counting for the tower's stages or the
/// ladder of bots.
Options ladderSettings(const Options& stored);

} // namespace tumblegrid::blocks
