#pragma once

#include "audio/sound.hpp"
#include "audio/synth.hpp"

namespace tumblegrid {

/// The sound at full strength. Several at once still leave room below full scale.
synth::Samples synthesise(Sound sound);

} // namespace tumblegrid
