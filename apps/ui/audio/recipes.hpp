#pragma once

#include "apps/ui/audio/sound.hpp"
#include "apps/ui/audio/synth.hpp"

namespace tumblegrid::inline ui {

/// Returns the cue's sound alone, with no regard to its strength or place. `key` is that of the music.
synth::Samples synthesise(const Cue& cue, int key = 0);

/// Adds the cue as it is heard.
void mix(const Cue& cue, int key, synth::Stereo& mixed);

} // namespace tumblegrid::inline ui
