#pragma once

#include "apps/ui/audio/synth.hpp"

#include <span>
#include <vector>

namespace tumblegrid::inline ui {

/// Keeps the effects that overlap from clipping. The device does the mixing, so a new effect is turned down
/// beforehand, as far as the music and the earlier effects require.
class Headroom {
public:
    /// Turns the effect down if it has to, and notes that it starts at `now`, in seconds. `reserved` is the
    /// peak that is kept free for the music.
    void admit(synth::Stereo& effect, double now, double reserved);

private:
    struct Playing {
        double start;
        std::vector<float> peaks; ///< The largest sample that is still to come, at the start of each block.
    };

    std::vector<Playing> m_playing;
};

} // namespace tumblegrid::inline ui
