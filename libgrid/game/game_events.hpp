#pragma once

#include "play/scoring.hpp"

namespace tumblegrid {

/// What has happened since it was last taken, for sound and effects.
struct News {
    Events events;
    std::vector<Award> awards;
    bool held = false;
    bool levelledUp = false;

    void append(const News& later) {
        events.insert(events.end(), later.events.begin(), later.events.end());
        awards.insert(awards.end(), later.awards.begin(), later.awards.end());
        held |= later.held;
        levelledUp |= later.levelledUp;
    }
};

} // namespace tumblegrid
