#pragma once

#include "apps/ui/widgets/set_up_page.hpp"

#include <memory>

namespace tumblegrid::blocks {

/// Opens the page of the lessons. A build that can play none goes straight to a game of one's own.
std::unique_ptr<Screen> setUpCompare(Shell& shell);
std::unique_ptr<Screen> setUpOwnComparison(Shell& shell);

/// Returns `first`, and then the rows that a comparison and a study share.
SetUpRows twoBoardRows(OptionRow first, bool botPlays);

} // namespace tumblegrid::blocks
