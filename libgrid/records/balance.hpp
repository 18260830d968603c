#pragma once

#include "libgrid/setup/match_setup.hpp"

namespace tumblegrid::inline grid {

/// Sets the percentage of each side's attack lines that arrives, so that a level is as strong on one kind of
/// board as on another. Lines cross at one rate of exchange: the worth of the sender's over the receiver's.
void balanceBoards(MatchSetup& setup);

} // namespace tumblegrid::inline grid
