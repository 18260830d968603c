#pragma once

#include "libgrid/setup/match_setup.hpp"

namespace tumblegrid::inline grid {

/// How many points each level above `lastEvenLevel` adds to the worth of a line from a physics board. A
/// grid's line is worth 100.
constexpr int worthGainedPerLevel(PhysicsStyle style) {
    return style == PhysicsStyle::Snap ? 25 : 50;
}

/// Sets the percentage of each side's attack lines that arrives, so that a level is as strong on one kind of
/// board as on another. Lines cross at one rate of exchange: the worth of the sender's over the receiver's.
void balanceBoards(MatchSetup& setup);

} // namespace tumblegrid::inline grid
