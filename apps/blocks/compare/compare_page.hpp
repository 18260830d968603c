#pragma once

#include "apps/ui/widgets/option_row.hpp"
#include "apps/ui/widgets/screen.hpp"

#include <memory>
#include <vector>

namespace tumblegrid::blocks {

/// Opens the Compare page, which offers the lessons and then a game of one's own. A build that can play no
/// lesson goes straight to that game's set-up.
std::unique_ptr<Screen> setUpCompare(Shell& shell, const Mode& mode);
std::unique_ptr<Screen> setUpOwnComparison(Shell& shell);

/// Returns `first`, and then the rows that a comparison and a study share.
std::vector<OptionRow> twoBoardRows(OptionRow first, bool botPlays);

} // namespace tumblegrid::blocks
