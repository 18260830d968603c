#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace tumblegrid::inline ui::synth {

constexpr int sampleRate = 44100;

/// Mono, with full scale at 1.
using Samples = std::vector<float>;

enum class Timbre {
    Pure,  ///< A sine.
    Wood,  ///< A marimba bar.
    Bell,  ///< A small chime.
    Keys,  ///< An electric piano.
    Noise, ///< A band of noise about the pitch.
};

/// One struck note. It rises from silence and dies away to silence, so it never clicks.
struct Note {
    double start = 0;  ///< Seconds.
    double length = 0; ///< Seconds, until silence.
    double pitch = 69; ///< In semitones as MIDI counts them: 69 is 440 Hz.
    double level = 0;  ///< The peak, at most.
    Timbre timbre = Timbre::Pure;
    double glide = 0;      ///< Semitones that the pitch moves over the length.
    double attack = 0.003; ///< Seconds to the peak.
};

/// Adds the note, lengthening the samples if it needs more.
void mix(const Note& note, Samples& samples);

std::vector<std::int16_t> toPcm(std::span<const float> samples);

} // namespace tumblegrid::inline ui::synth
