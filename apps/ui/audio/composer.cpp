#include "apps/ui/audio/composer.hpp"

#include <algorithm>

namespace tumblegrid::inline ui {
namespace {

constexpr double stepSeconds = 0.4;
constexpr int barsPerVerse = 8;
constexpr int restDegree = -1;

/// The bass, then the voices above it.
using Chord = std::array<int, 4>;
constexpr std::array<Chord, std::size_t{2} * barsPerVerse> chords{{
    {48, 55, 59, 64},
    {45, 55, 60, 64},
    {41, 57, 60, 64},
    {43, 55, 60, 62}, // C Am F G
    {48, 55, 59, 64},
    {40, 55, 59, 62},
    {41, 57, 60, 64},
    {43, 55, 59, 62}, // C Em F G
    {45, 55, 60, 64},
    {41, 57, 60, 64},
    {48, 55, 60, 64},
    {43, 55, 59, 62}, // Am F C G
    {50, 57, 60, 65},
    {45, 55, 60, 64},
    {41, 57, 60, 67},
    {43, 55, 60, 62}, // Dm Am F G
}};

/// Pentatonic, so that any note of it suits any of the chords.
constexpr std::array tuneScale{67, 69, 72, 74, 76, 79, 81, 84};

} // namespace

synth::Samples Composer::next() {
    const int bar = m_step / stepsPerBar;
    if (m_step % (barsPerVerse * stepsPerBar) == 0)
        writeTune();
    if (m_step % stepsPerBar == 0)
        playChord(bar);
    playTune(bar, m_step % static_cast<int>(m_tune.size()));
    ++m_step;

    const auto count = static_cast<std::size_t>(stepSeconds * synth::sampleRate);
    m_ringing.resize(std::max(m_ringing.size(), count));
    synth::Samples samples(m_ringing.begin(), m_ringing.begin() + count);
    m_ringing.erase(m_ringing.begin(), m_ringing.begin() + count);
    return samples;
}

/// The tune is a random walk by small steps, with notes likelier on the beat and a rest at the end.
void Composer::writeTune() {
    constexpr int top = tuneScale.size() - 1;
    constexpr std::array moves{-2, -1, -1, 1, 1, 2};
    int degree = 2 + m_random.below(3);
    m_tune.fill(restDegree);
    for (std::size_t step = 0; step + 3 < m_tune.size(); ++step) {
        if (step > 0 && m_random.unit() > (step % 2 == 0 ? 0.65 : 0.25))
            continue;
        m_tune[step] = degree;
        const int move = moves[m_random.below(moves.size())];
        degree += degree + move < 0 || degree + move > top ? -move : move;
    }
}

void Composer::playChord(int bar) {
    const Chord& chord = chords[bar % chords.size()];
    constexpr double length = 1.5 * stepsPerBar * stepSeconds;
    for (std::size_t voice = 0; voice < chord.size(); ++voice)
        synth::mix({.start = static_cast<double>(voice) * stepSeconds,
                    .length = length,
                    .pitch = static_cast<double>(chord[voice]),
                    .level = voice == 0 ? 0.06 : 0.035,
                    .timbre = synth::Timbre::Keys,
                    .attack = 0.05},
                   m_ringing);
}

void Composer::playTune(int bar, int step) {
    int degree = m_tune[step];
    // Each verse opens with the chords alone, and ends on a variation.
    if (degree == restDegree || bar % barsPerVerse < 2)
        return;
    if (bar % barsPerVerse >= 6)
        degree = std::max(0, degree - m_random.below(3));
    synth::Note note{.length = 1.6,
                     .pitch = static_cast<double>(tuneScale[degree]),
                     .level = m_random.between(0.03, 0.045),
                     .timbre = synth::Timbre::Bell,
                     .attack = 0.008};
    synth::mix(note, m_ringing);
    note.start = 1.5 * stepSeconds; // an echo
    note.level *= 0.25;
    note.timbre = synth::Timbre::Pure;
    synth::mix(note, m_ringing);
}

} // namespace tumblegrid::inline ui
