#include "apps/options/common_options.hpp"
#include "apps/ui/audio/headroom.hpp"
#include "apps/ui/audio/recipes.hpp"
#include "apps/ui/audio/sequencer.hpp"
#include "libpuzzle/base/random.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <complex>
#include <cstdlib>
#include <numbers>
#include <numeric>
#include <set>

namespace tumblegrid {
namespace {

float peakOf(std::span<const float> samples) {
    float peak = 0;
    for (const float sample : samples)
        peak = std::max(peak, std::abs(sample));
    return peak;
}

/// The largest third difference. Tones of a few kilohertz have next to none, and a click has about its
/// own height.
float roughnessOf(synth::Samples samples) {
    for (int order = 0; order < 3; ++order)
        std::adjacent_difference(samples.begin(), samples.end(), samples.begin());
    return peakOf(samples);
}

/// The level of one pitch in the samples.
double levelAt(const synth::Samples& samples, int pitch) {
    const double radians = 2 * std::numbers::pi * 440 * std::exp2((pitch - 69) / 12.0) / synth::sampleRate;
    std::complex<double> sum;
    for (std::size_t index = 0; index < samples.size(); ++index)
        sum += std::polar(1.0, radians * static_cast<double>(index)) * static_cast<double>(samples[index]);
    return std::abs(sum);
}

TEST(Synth, PlaysTheAskedPitchAtTheAskedTime) {
    synth::Samples samples;
    synth::mix({.start = 0.5, .length = 1, .pitch = 69, .level = 0.5}, samples);
    ASSERT_EQ(samples.size(), synth::sampleRate * 3 / 2);
    EXPECT_EQ(peakOf(std::span(samples).first(synth::sampleRate / 2)), 0);
    EXPECT_NEAR(peakOf(samples), 0.5, 0.02);
    int cycles = 0;
    for (std::size_t i = 1; i < samples.size(); ++i)
        cycles += samples[i - 1] > 0 && samples[i] <= 0;
    EXPECT_EQ(cycles, 440);
}

TEST(Synth, ClampsRatherThanWraps) {
    EXPECT_THAT(synth::toPcm(synth::Stereo{{-3, 0}, {0.5F, 3}}),
                testing::ElementsAre(-32767, 0, 16383, 32767));
}

TEST(Sounds, AreDistinctAudibleAndNeitherClipNorClick) {
    std::set<synth::Samples> distinct;
    for (int index = 0; index < soundCount; ++index) {
        SCOPED_TRACE(index);
        const synth::Samples samples = synthesise({static_cast<Sound>(index)});
        distinct.insert(samples);
        EXPECT_GT(peakOf(samples), 0.02);
        EXPECT_LT(peakOf(samples), 0.4);
        EXPECT_LT(peakOf(std::span(samples).first(2)), 0.001);
        EXPECT_LT(peakOf(std::span(samples).last(8)), 0.0001);
        EXPECT_LT(roughnessOf(samples), 0.1);
        EXPECT_LT(samples.size(), 3 * synth::sampleRate) << "the device would rest before it ends";
    }
    EXPECT_EQ(distinct.size(), soundCount);
}

TEST(Sounds, AreHeardWhereTheyArePlaced) {
    synth::Stereo left;
    mix({.sound = Sound::Lock, .pan = -0.6}, 0, left);
    const synth::Frame loudest = std::ranges::max(left, {}, &synth::Frame::left);
    EXPECT_NEAR(loudest.left / loudest.right, 2, 1e-3);
}

TEST(Sounds, AComboClimbsWithinTheMusicsKey) {
    constexpr std::array scale{72, 74, 76, 77, 79, 81, 83, 84, 86, 88, 89, 91};
    for (const int key : {-2, 3})
        for (int combo = 0; combo < 8; ++combo) {
            const synth::Samples clear = synthesise(*cueFor(event::RowsCleared{.rows = {0, 1}}, combo), key);
            for (const int pitch : {scale[combo], scale[combo + 2], scale[combo + 4]})
                for (const int beside : {-1, 1})
                    EXPECT_GT(levelAt(clear, key + pitch), 4 * levelAt(clear, key + pitch + beside)) << combo;
        }
}

TEST(Sounds, NeverClipOverTheLoudestMusicHoweverTheyPileUp) {
    Random random(1, Stream::Effects);
    Headroom headroom;
    synth::Stereo heard;
    double now = 0;
    for (int count = 0; count < 300; ++count, now += random.between(0, 0.08)) {
        synth::Stereo effect;
        for (int together = random.below(3); together >= 0; --together)
            mix({.sound = static_cast<Sound>(random.below(soundCount)), .pan = random.between(-0.9, 0.9)}, 0,
                effect);
        headroom.admit(effect, now, Sequencer::ceiling);
        auto frame = static_cast<std::size_t>((now + random.between(0, 0.025)) * synth::sampleRate);
        heard.resize(std::max(heard.size(), frame + effect.size()));
        for (const synth::Frame& each : effect) {
            heard[frame].left += each.left;
            heard[frame++].right += each.right;
        }
    }
    EXPECT_LT(synth::peakOf(heard) + Sequencer::ceiling, 1);
    EXPECT_GT(synth::peakOf(heard), 0.4);
}

TEST(Sounds, AHardDropHasRoomAtTheDefaultVolumes) {
    const DisplayOptions defaults;
    Headroom headroom;
    synth::Stereo drop;
    mix({Sound::HardDrop, std::pow(defaults.volume / 100.0, 2)}, 0, drop);
    for (const double now : {0.0, 0.5}) {
        synth::Stereo admitted = drop;
        headroom.admit(admitted, now, Sequencer::ceiling * std::pow(defaults.music / 100.0, 2));
        EXPECT_TRUE(admitted == drop);
    }
}

TEST(Cues, ImpactsGrowWithSpeed) {
    EXPECT_FALSE(cueFor(event::Impact{.speed = 0.2}));
    EXPECT_LT(cueFor(event::Impact{.speed = 3})->strength, cueFor(event::Impact{.speed = 12})->strength);
    EXPECT_EQ(cueFor(event::Impact{.speed = 3})->sound, Sound::Impact);
    EXPECT_EQ(cueFor(event::Impact{.speed = 25})->sound, Sound::Crash);
    EXPECT_DOUBLE_EQ(cueFor(event::Impact{.speed = 900})->strength, 1);
}

TEST(Cues, ClearsGrowWithSizeAndRiseWithTheChain) {
    EXPECT_EQ(cueFor(event::RowsCleared{.rows = {0}})->sound, Sound::ClearOne);
    EXPECT_EQ(cueFor(event::RowsCleared{.rows = {0, 1, 2, 3, 4}})->sound, Sound::ClearFour);
    EXPECT_EQ(cueFor(event::RowsCleared{.rows = {0}, .chain = 1})->degrees, 1);
    EXPECT_EQ(cueFor(event::RowsCleared{.rows = {0}, .chain = 40})->degrees, 9);
}

TEST(Cues, OnlyAHardDropIsHeard) {
    EXPECT_FALSE(cueFor(event::Dropped{.rows = 1}));
    EXPECT_EQ(cueFor(event::Dropped{.rows = 9, .hard = true})->sound, Sound::HardDrop);
}

} // namespace
} // namespace tumblegrid
