#pragma once

#include "libgrid/setup/match_setup.hpp"

namespace tumblegrid::inline grid {

/// Up to this level the boards are a match for each other. Above it a grid pulls ahead, because it can spin
/// and its pieces need no time to settle.
inline constexpr int lastEvenLevel = 2;

/// Sets the percentage of each side's attack lines that arrives, so that a level is as strong on one kind of
/// board as on another. Lines cross at one rate of exchange: the worth of the sender's over the receiver's.
void balanceBoards(MatchSetup& setup);

} // namespace tumblegrid::inline grid
