#pragma once

#include "apps/ui/audio/synth.hpp"
#include "libpuzzle/base/random.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace tumblegrid::inline ui {

/// Endless quiet music: slow chords and a bass, under a short tune that is repeated, varied and replaced.
class Composer {
public:
    explicit Composer(std::uint64_t seed) : m_random(seed, Stream::Effects) {}

    /// Returns the samples of the next eighth note.
    synth::Samples next();

private:
    static constexpr int stepsPerBar = 8;

    void writeTune();
    void playChord(int bar);
    void playTune(int bar, int step);

    Random m_random;
    int m_step = 0;
    /// Two bars, as degrees of the scale; negative for a rest.
    std::array<int, std::size_t{2} * stepsPerBar> m_tune{};
    /// The remaining samples of the notes that have been struck so far.
    synth::Samples m_ringing;
};

} // namespace tumblegrid::inline ui
