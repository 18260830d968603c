#pragma once

#include "libgrid/setup/match_setup.hpp"

namespace tumblegrid::inline grid {

/// Sets the percentage of each side's attack lines that arrives, so that equal players on different kinds of
/// board win equally often.
void balanceBoards(MatchSetup& setup);

} // namespace tumblegrid::inline grid
