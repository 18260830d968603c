#pragma once

#include <array>

/// Songs and effects are written on the white keys, and are transposed when they are played. A degree counts
/// white keys, and a pitch counts semitones, both up from MIDI's lowest C.
namespace tumblegrid::inline ui::scale {

constexpr int degreesPerOctave = 7;

constexpr int pitchOf(int degree) {
    constexpr std::array semitones{0, 2, 4, 5, 7, 9, 11};
    return 12 * (degree / degreesPerOctave) + semitones[degree % degreesPerOctave];
}

/// The white key at a pitch, or else the one just above it.
constexpr int degreeOf(int pitch) {
    int degree = pitch / 12 * degreesPerOctave;
    while (pitchOf(degree) < pitch)
        ++degree;
    return degree;
}

} // namespace tumblegrid::inline ui::scale
