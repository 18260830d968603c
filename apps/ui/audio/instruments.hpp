#pragma once

#include "apps/ui/audio/synth.hpp"

#include <span>
#include <string_view>
#include <vector>

namespace tumblegrid::inline ui {

struct Instrument {
    std::string_view name;
    /// What one stroke sounds. Unless it is a drum, each pitch is added to the written one, and each length
    /// to the time for which that is held.
    std::vector<synth::Note> notes;
    bool drum = false;

    /// Adds one stroke to the samples.
    void play(int pitch, double heldSeconds, synth::Samples& samples) const;
};

std::span<const Instrument> instruments();

} // namespace tumblegrid::inline ui
