#pragma once

#include "apps/ui/widgets/option_row.hpp"
#include "apps/ui/widgets/screen.hpp"

#include <memory>
#include <vector>

namespace tumblegrid::blocks {

/// Opens the Compare page.
std::unique_ptr<Screen> setUpCompare(Shell& shell, const Mode& mode);

/// Returns `first`, and then the rows that a comparison and a study share.
std::vector<OptionRow> twoBoardRows(OptionRow first, bool botPlays);

} // namespace tumblegrid::blocks
