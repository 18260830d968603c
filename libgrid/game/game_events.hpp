#pragma once

#include "libgrid/game/scoring.hpp"

#include <vector>

namespace tumblegrid::inline grid {

/// What has happened in a game since its events were last taken, for sound and effects.
struct GameEvents {
    Events events;
    std::vector<Award> awards;
    bool held = false;
    bool levelledUp = false;
    int sent = 0;      ///< Lines sent, in versus.
    int cancelled = 0; ///< Incoming lines cancelled, in versus.

    void append(const GameEvents& later) {
        events.insert(events.end(), later.events.begin(), later.events.end());
        awards.insert(awards.end(), later.awards.begin(), later.awards.end());
        held |= later.held;
        levelledUp |= later.levelledUp;
        sent += later.sent;
        cancelled += later.cancelled;
    }
};

} // namespace tumblegrid::inline grid
