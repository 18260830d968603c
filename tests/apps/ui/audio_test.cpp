#include "apps/ui/audio/audio.hpp"
#include "apps/ui/audio/composer.hpp"
#include "apps/ui/audio/recipes.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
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

synth::Samples musicOf(std::uint64_t seed, std::size_t seconds) {
    Composer composer(seed);
    synth::Samples music;
    while (music.size() < seconds * synth::sampleRate)
        std::ranges::copy(composer.next(), std::back_inserter(music));
    return music;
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
    EXPECT_THAT(synth::toPcm(synth::Samples{-3, 0, 0.5F, 3}), testing::ElementsAre(-32767, 0, 16383, 32767));
}

TEST(Sounds, AreDistinctAudibleAndNeitherClipNorClick) {
    std::set<synth::Samples> distinct;
    for (int index = 0; index < soundCount; ++index) {
        SCOPED_TRACE(index);
        const synth::Samples samples = synthesise(static_cast<Sound>(index));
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

TEST(Sounds, LeaveRoomForTheLoudestMoment) {
    float together = peakOf(musicOf(1, 10));
    for (const Sound sound : {Sound::HardDrop, Sound::Lock, Sound::ClearFour})
        together += peakOf(synthesise(sound));
    EXPECT_LT(together, 1);
}

TEST(Music, IsQuietSeamlessAndNeverStops) {
    const synth::Samples music = musicOf(1, 55);
    EXPECT_LT(peakOf(music), 0.2);
    EXPECT_LT(roughnessOf(music), 0.002);
    for (std::size_t second = 0; second < 55; ++second)
        EXPECT_GT(peakOf(std::span(music).subspan(second * synth::sampleRate, synth::sampleRate)), 0.01);
}

TEST(Music, DependsOnTheSeed) {
    EXPECT_TRUE(musicOf(1, 10) == musicOf(1, 10));
    EXPECT_FALSE(musicOf(1, 10) == musicOf(2, 10));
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
    EXPECT_EQ(cueFor(event::RowsCleared{.rows = {0}, .chain = 1})->semitones, 2);
    EXPECT_EQ(cueFor(event::RowsCleared{.rows = {0}, .chain = 40})->semitones, 12);
}

TEST(Cues, OnlyAHardDropIsHeard) {
    EXPECT_FALSE(cueFor(event::Dropped{.rows = 1}));
    EXPECT_EQ(cueFor(event::Dropped{.rows = 9, .hard = true})->sound, Sound::HardDrop);
}

} // namespace
} // namespace tumblegrid
