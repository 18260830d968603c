#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace tumblegrid::inline ui::synth {

constexpr int sampleRate = 44100;

/// Mono, with full scale at 1.
using Samples = std::vector<float>;

struct Frame {
    float left = 0;
    float right = 0;

    bool operator==(const Frame&) const = default;
};
using Stereo = std::vector<Frame>;

enum class Timbre {
    Pure,    ///< A sine.
    Wood,    ///< A marimba bar.
    Bell,    ///< A small chime.
    Keys,    ///< An electric piano.
    Pluck,   ///< A string that starts bright, and dulls quickly.
    Reed,    ///< A hollow tone that holds.
    Brass,   ///< A bright tone that holds.
    Strings, ///< Soft voices, a little out of tune with each other.
    Bass,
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

/// Adds a sound from the frame `first` on, lengthening `mixed` if it needs more. `pan` is from -1 for the
/// left to 1 for the right, and does not change the power.
void place(std::span<const float> sound, double gain, double pan, std::size_t first, Stereo& mixed);

/// The largest sample of either channel.
float peakOf(std::span<const Frame> frames);

/// Left and right in turn.
std::vector<std::int16_t> toPcm(std::span<const Frame> frames);

} // namespace tumblegrid::inline ui::synth
