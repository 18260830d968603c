#pragma once

#include "libgrid/match/match_setup.hpp"

namespace tumblegrid::blocks {

/// Sets what share of each side's lines arrives, so that equal players on unlike boards win equally often.
void balanceBoards(MatchSetup& setup);

} // namespace tumblegrid::blocks
