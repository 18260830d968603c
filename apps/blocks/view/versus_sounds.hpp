#pragma once

#include "apps/ui/audio/sound.hpp"
#include "libgrid/game/game_events.hpp"
#include "libgrid/game/snapshot.hpp"
#include "libgrid/setup/match_setup.hpp"

#include <vector>

namespace tumblegrid::blocks {

/// Whether the sounds of a side's own moves are played in versus. A bot's must not drown a person's.
bool isAudible(const MatchSetup& setup, int side);

/// Chooses the sounds for attacks between the sides, the end of a round, and the countdown to the next.
class VersusSounds {
public:
    std::vector<Cue> update(const MatchSetup& setup, int side, const GameEvents& gameEvents,
                            const Snapshot& now);

private:
    int m_beat = 0;
};

} // namespace tumblegrid::blocks
