#pragma once

#include "apps/ui/audio/music.hpp"
#include "apps/ui/audio/sound.hpp"
#include "libgrid/game/game_events.hpp"
#include "libgrid/game/snapshot.hpp"
#include "libgrid/setup/match_setup.hpp"

#include <vector>

/// What a block game sounds like.
namespace tumblegrid::blocks {

/// Where a well stands among those on screen.
struct Seat {
    int side = 0;
    int sides = 1;
};

/// `across` is from 0 at the well's left wall to 1 at its right.
double panOf(Seat seat, double across = 0.5);

/// Returns the sounds of a side's events, each placed where it happened.
std::vector<Cue> cuesOf(const GameEvents& gameEvents, const BoardView& board, Seat seat);

/// `own` is the side from which the match is seen.
Music musicOf(const MatchSetup& setup, const Snapshot& own);

} // namespace tumblegrid::blocks
