#pragma once

#include "apps/ui/audio/sound.hpp"
#include "apps/ui/audio/synth.hpp"

namespace tumblegrid::inline ui {

/// Returns the sound's samples at full strength. There is headroom for several sounds at once.
synth::Samples synthesise(Sound sound);

} // namespace tumblegrid::inline ui
