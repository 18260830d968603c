#pragma once

#include "apps/ui/audio/sound.hpp"
#include "libgrid/game/game_events.hpp"
#include "libgrid/game/snapshot.hpp"
#include "libgrid/match/match_setup.hpp"

#include <vector>

namespace tumblegrid::blocks {

/// Whether a side's own moves are heard in versus. A person's must not be drowned by a bot's.
bool isHeard(const MatchSetup& setup, int side);

/// What passes between the sides, the end of a round, and the countdown to the next.
class VersusSounds {
public:
    std::vector<Cue> listen(const MatchSetup& setup, int side, const GameEvents& news, const Snapshot& now);

private:
    int m_beat = 0;
};

} // namespace tumblegrid::blocks
