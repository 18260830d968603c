#include "apps/ui/audio/synth.hpp"

#include "libpuzzle/base/random.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace tumblegrid::inline ui::synth {
namespace {

struct Partial {
    double ratio;    ///< The partial's frequency over the note's.
    double fraction; ///< The partial's level over the note's.
    double decay;    ///< The level falls by a factor of e to this power over the note's length.
};

std::array<Partial, 3> partialsOf(Timbre timbre) {
    switch (timbre) {
    case Timbre::Wood:
        return {{{1, 0.75, 5}, {3.93, 0.2, 14}, {9.2, 0.05, 30}}};
    case Timbre::Bell:
        return {{{1, 0.7, 4}, {2.01, 0.2, 6}, {4.2, 0.1, 12}}};
    case Timbre::Keys:
        return {{{1, 0.72, 3}, {2, 0.2, 5}, {3, 0.08, 8}}};
    default:
        return {{{1, 1, 4}}};
    }
}

double radiansPerSample(double pitch) {
    return 2 * std::numbers::pi * 440 * std::exp2((pitch - 69) / 12) / sampleRate;
}

double smoothStep(double x) {
    return x >= 1 ? 1 : x * x * (3 - 2 * x);
}

/// The attack, the decay, and a fade to nothing over the last third.
class Envelope {
public:
    Envelope(const Note& note, double level, double decay)
        : m_length(note.length * sampleRate), m_attack(note.attack * sampleRate), m_level(level),
          m_decay(std::exp(-decay / m_length)) {}

    double next() {
        m_level *= m_decay;
        ++m_age;
        return m_level * smoothStep(m_age / m_attack) * smoothStep(3 * (1 - m_age / m_length));
    }

private:
    double m_length;
    double m_attack;
    double m_level;
    double m_decay;
    double m_age = 0;
};

/// What the frequency is multiplied by at each sample.
double glideStep(const Note& note) {
    return std::exp2(note.glide / 12 / (note.length * sampleRate));
}

void mixPartial(const Note& note, const Partial& partial, std::span<float> samples) {
    constexpr double highest = 2; // Radians a sample, or 14 kHz. A higher partial is shrill or aliases.
    double step = radiansPerSample(note.pitch) * partial.ratio;
    if (partial.fraction == 0 || step > highest)
        return;
    Envelope envelope(note, note.level * partial.fraction, partial.decay);
    const double glide = glideStep(note);
    double phase = 0;
    for (float& sample : samples) {
        sample += static_cast<float>(envelope.next()) * std::sin(static_cast<float>(phase));
        step *= glide;
        phase += step;
        if (phase > std::numbers::pi)
            phase -= 2 * std::numbers::pi;
    }
}

/// White noise through a state-variable band-pass filter.
void mixNoise(const Note& note, std::span<float> samples) {
    Random random(0, Stream::Effects);
    Envelope envelope(note, note.level, 4);
    const double glide = glideStep(note);
    double tuning = radiansPerSample(note.pitch);
    double low = 0;
    double band = 0;
    for (float& sample : samples) {
        low += tuning * band;
        band += tuning * (random.between(-1, 1) - low - 0.6 * band);
        // A narrower band passes less, so the gain makes up for it.
        sample += static_cast<float>(envelope.next() * std::tanh(band * 0.7 / std::sqrt(tuning)));
        tuning *= glide;
    }
}

} // namespace

void mix(const Note& note, Samples& samples) {
    const auto first = static_cast<std::size_t>(note.start * sampleRate);
    const auto count = static_cast<std::size_t>(note.length * sampleRate);
    samples.resize(std::max(samples.size(), first + count));
    const std::span<float> part = std::span(samples).subspan(first, count);
    if (note.timbre == Timbre::Noise) {
        mixNoise(note, part);
        return;
    }
    for (const Partial& partial : partialsOf(note.timbre))
        mixPartial(note, partial, part);
}

std::vector<std::int16_t> toPcm(std::span<const float> samples) {
    std::vector<std::int16_t> pcm(samples.size());
    std::ranges::transform(samples, pcm.begin(), [](float sample) {
        return static_cast<std::int16_t>(std::clamp(sample, -1.F, 1.F) * 32767);
    });
    return pcm;
}

} // namespace tumblegrid::inline ui::synth
