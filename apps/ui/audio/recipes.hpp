#pragma once

#include "apps/ui/audio/sound.hpp"
#include "apps/ui/audio/synth.hpp"

namespace tumblegrid::inline ui {

/// The sound at full strength. Several at once still leave room below full scale.
synth::Samples synthesise(Sound sound);

} // namespace tumblegrid::inline ui
