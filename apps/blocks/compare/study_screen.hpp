#pragma once

#include "apps/ui/widgets/screen.hpp"
#include "libgrid/setup/match_setup.hpp"

#include <memory>

namespace tumblegrid::blocks {

/// Opens a screen that runs a study on other threads behind a progress bar, and then shows its table and
/// charts.
std::unique_ptr<Screen> openStudy(Shell& shell, MatchSetup setup, int games);

} // namespace tumblegrid::blocks
