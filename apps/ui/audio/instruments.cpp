#include "apps/ui/audio/instruments.hpp"

namespace tumblegrid::inline ui {

void Instrument::play(int pitch, double heldSeconds, synth::Samples& samples) const {
    for (synth::Note note : notes) {
        if (!drum) {
            note.pitch += pitch;
            note.length += heldSeconds;
        }
        synth::mix(note, samples);
    }
}

// Notes are {start, length, pitch, level, timbre, glide, attack}.
std::span<const Instrument> instruments() {
    using enum synth::Timbre;
    static const std::vector<Instrument> all{
        {"bass", {{0, 0.02, 0, 1, Bass, 0, 0.006}}},
        {"bell", {{0, 0.9, 0, 1, Bell}}},
        {"brass", {{0, 0.06, 0, 1, Brass, 0, 0.012}}},
        {"flute", {{0, 0.12, 0, 0.55, Reed, 0, 0.05}, {0, 0.3, 0, 0.45, Pure, 0, 0.03}}},
        {"marimba", {{0, 0.3, 0, 1, Wood}}},
        {"piano", {{0, 0.35, 0, 1, Keys, 0, 0.005}}},
        {"pluck", {{0, 0.14, 0, 1, Pluck}}},
        {"reed", {{0, 0.05, 0, 1, Reed, 0, 0.008}}},
        {"strings", {{0, 0.5, 0, 1, Strings, 0, 0.35}}},
        {"kick", {{0, 0.05, 60, 0.45, Pure, -22, 0.001}, {0, 0.26, 38, 0.9, Pure, -9}}, true},
        {"snare", {{0, 0.2, 104, 0.8, Noise, -4, 0.001}, {0, 0.12, 55, 0.5, Keys, -3, 0.001}}, true},
        {"clap", {{0, 0.03, 91, 0.7, Noise, 0, 0.001}, {0.018, 0.15, 94, 1, Noise, 0, 0.001}}, true},
        {"brush", {{0, 0.22, 108, 1, Noise, -3, 0.02}}, true},
        {"rim", {{0, 0.06, 81, 0.8, Wood, -1, 0.001}, {0, 0.02, 103, 0.4, Noise, 0, 0.001}}, true},
        {"tom", {{0, 0.24, 50, 1, Keys, -7}}, true},
        {"hat", {{0, 0.05, 120, 1, Noise, 0, 0.001}}, true},
        {"shaker", {{0, 0.08, 116, 1, Noise, 2, 0.018}}, true},
        {"cymbal", {{0, 0.3, 119, 1, Noise, -2}}, true}};
    return all;
}

} // namespace tumblegrid::inline ui
