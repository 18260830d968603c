#pragma once

#include "apps/options/option_filter.hpp"

namespace tumblegrid::blocks {

/// Decides which options apply to a run of grid, physics, compare, versus or practice.
void filterBlockOptions(OptionFilter& filter);

} // namespace tumblegrid::blocks
