#pragma once

#include "apps/options/option_filter.hpp"

namespace tumblegrid::blocks {

/// Decides which options apply to a run of grid, physics, compare, versus or practice.
void filterBlockOptions(OptionFilter& filter);

/// The same, after presetting what makes physics a tower, or compare a study.
void filterTowerOptions(OptionFilter& filter);
void filterStudyOptions(OptionFilter& filter);

} // namespace tumblegrid::blocks
