#include "apps/ui/audio/synth.hpp"

#include "libpuzzle/base/random.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numbers>

namespace tumblegrid::inline ui::synth {
namespace {

using std::numbers::pi;

/// The envelope and the pitch are worked out once for this many samples.
constexpr std::size_t blockSize = 16;

struct Partial {
    double ratio;           ///< The partial's frequency over the note's.
    double fraction;        ///< The partial's level over the note's.
    double decay;           ///< The level falls by a factor of e to this power over the note's length.
    unsigned harmonics = 1; ///< Of a sawtooth wave: 1 for a sine, or 2, 4, 8 or 16.
    bool square = false;    ///< Leaves out the even harmonics.
};

std::array<Partial, 3> partialsOf(Timbre timbre) {
    switch (timbre) {
    case Timbre::Wood:
        return {{{1, 0.75, 5}, {3.93, 0.2, 14}, {9.2, 0.05, 30}}};
    case Timbre::Bell:
        return {{{1, 0.7, 4}, {2.01, 0.2, 6}, {4.2, 0.1, 12}}};
    case Timbre::Keys:
        return {{{1, 0.72, 3}, {2, 0.2, 5}, {3, 0.08, 8}}};
    case Timbre::Pluck:
        return {{{1, 0.5, 3, 2}, {1.002, 0.5, 7, 16}}};
    case Timbre::Reed:
        return {{{1, 0.55, 0.7, 4, true}, {1.003, 0.3, 2, 16, true}, {2, 0.15, 3}}};
    case Timbre::Brass:
        return {{{0.998, 0.45, 0.8, 8}, {1.003, 0.35, 1.8, 16}, {0.5, 0.2, 1, 4, true}}};
    case Timbre::Strings:
        return {{{0.997, 0.5, 0.3, 4}, {1.003, 0.5, 0.6, 8}}};
    case Timbre::Bass:
        return {{{1, 0.6, 1, 2}, {1, 0.4, 4, 16}}};
    default:
        return {{{1, 1, 4}}};
    }
}

/// One cycle of a wave whose peak is 1.
class Wavetable {
public:
    Wavetable(unsigned harmonics, bool square) {
        for (unsigned harmonic = 1; harmonic <= harmonics; harmonic += square ? 2 : 1)
            for (std::size_t index = 0; index < m_values.size(); ++index)
                m_values[index] += static_cast<float>(
                    std::sin(2 * pi * harmonic * static_cast<double>(index) / size) / harmonic);
        const float peak = std::ranges::max(m_values);
        for (float& value : m_values)
            value /= peak;
    }

    /// A whole cycle of the phase is 2 to the power of 32, so that it wraps by itself.
    float at(std::uint32_t phase) const {
        const std::uint32_t index = phase / stride;
        const float between = static_cast<float>(phase % stride) / stride;
        return m_values[index] + between * (m_values[index + 1] - m_values[index]);
    }

private:
    static constexpr std::uint32_t size = 1 << 10;
    static constexpr std::uint32_t stride = 1 << 22;

    std::array<float, size + 1> m_values{};
};

const Wavetable& wavetableOf(unsigned harmonics, bool square) {
    static const std::vector<Wavetable> tables = [] {
        std::vector<Wavetable> all;
        for (const unsigned count : {1U, 2U, 4U, 8U, 16U})
            all.insert(all.end(), {{count, false}, {count, true}});
        return all;
    }();
    return tables[2 * (std::bit_width(harmonics) - 1) + (square ? 1 : 0)];
}

double cyclesPerSample(double pitch) {
    return 440 * std::exp2((pitch - 69) / 12) / sampleRate;
}

double smoothStep(double x) {
    x = std::clamp(x, 0.0, 1.0);
    return x * x * (3 - 2 * x);
}

/// Adds a wave under the note's envelope: the attack, the decay, and a fade to nothing over the last third.
/// `wave` returns its next sample, given the frequency in cycles a sample.
template <class Wave>
void mixWave(const Note& note, const Partial& partial, std::span<float> samples, Wave wave) {
    const auto length = static_cast<double>(samples.size());
    const double decay = std::exp(-partial.decay * blockSize / length);
    const double glide = std::exp2(note.glide / 12 * blockSize / length);
    double frequency = cyclesPerSample(note.pitch) * partial.ratio;
    double level = note.level * partial.fraction;
    float gain = 0;
    for (std::size_t first = 0; first < samples.size(); first += blockSize) {
        const std::span<float> block = samples.subspan(first, std::min(blockSize, samples.size() - first));
        const auto end = static_cast<double>(first + block.size());
        level *= decay;
        const double next =
            level * smoothStep(end / (note.attack * sampleRate)) * smoothStep(3 * (1 - end / length));
        const float slope = (static_cast<float>(next) - gain) / static_cast<float>(block.size());
        for (float& sample : block) {
            gain += slope;
            sample += gain * wave(frequency);
        }
        frequency *= glide;
    }
}

void mixPartial(const Note& note, const Partial& partial, std::span<float> samples) {
    constexpr double highest = 14000.0 / sampleRate; // A higher harmonic is shrill or aliases.
    if (partial.fraction == 0)
        return;
    const auto fitting = static_cast<unsigned>(highest / (cyclesPerSample(note.pitch) * partial.ratio));
    if (fitting == 0)
        return;
    const Wavetable& table = wavetableOf(std::min(partial.harmonics, fitting), partial.square);
    mixWave(note, partial, samples, [&table, phase = std::uint32_t{0}](double frequency) mutable {
        phase += static_cast<std::uint32_t>(frequency * 0x1p32);
        return table.at(phase);
    });
}

/// White noise through a state-variable band-pass filter.
void mixNoise(const Note& note, std::span<float> samples) {
    Random random(0, Stream::Effects);
    double low = 0;
    double band = 0;
    mixWave(note, {1, 1, 4}, samples, [&](double frequency) {
        const double tuning = 2 * pi * frequency;
        low += tuning * band;
        band += tuning * (random.between(-1, 1) - low - 0.6 * band);
        // A narrower band passes less, so the divisor makes up for it. It also keeps the result under 1.
        return static_cast<float>(band / std::sqrt(2 * tuning + band * band));
    });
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

void place(std::span<const float> sound, double gain, double pan, std::size_t first, Stereo& mixed) {
    const auto left = static_cast<float>(gain * std::sqrt((1 - pan) / 2));
    const auto right = static_cast<float>(gain * std::sqrt((1 + pan) / 2));
    mixed.resize(std::max(mixed.size(), first + sound.size()));
    for (std::size_t index = 0; index < sound.size(); ++index) {
        mixed[first + index].left += left * sound[index];
        mixed[first + index].right += right * sound[index];
    }
}

float peakOf(std::span<const Frame> frames) {
    float peak = 0;
    for (const Frame& frame : frames)
        peak = std::max({peak, std::abs(frame.left), std::abs(frame.right)});
    return peak;
}

std::vector<std::int16_t> toPcm(std::span<const Frame> frames) {
    std::vector<std::int16_t> pcm;
    pcm.reserve(2 * frames.size());
    for (const Frame& frame : frames)
        for (const float sample : {frame.left, frame.right})
            pcm.push_back(static_cast<std::int16_t>(std::clamp(sample, -1.F, 1.F) * 32767));
    return pcm;
}

} // namespace tumblegrid::inline ui::synth
