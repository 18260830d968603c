#pragma once

#include "apps/options/option_filter.hpp"

namespace tumblegrid::blocks {

/// Which options apply to a run of grid, physics, compare, versus or practice.
void filterBlockOptions(OptionFilter& filter);

/// The stored settings without those that would keep a game off the ladders of stages and bots.
Options ladderSettings(const Options& stored);

} // namespace tumblegrid::blocks
