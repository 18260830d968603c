#include "apps/ui/audio/audio.hpp"
#include "apps/ui/audio/composer.hpp"
#include "apps/ui/audio/mixer.hpp"
#include "apps/ui/audio/recipes.hpp"
#include "tests/support/files.hpp"
#include "tests/support/waiting.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <algorithm>
#include <cmath>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <numeric>
#include <set>
#include <thread>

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

/// OpenAL reads its settings once, so each of these tests plays in a process of its own.
class AudioDeathTest : public testing::Test {
protected:
    void configureOpenAl(const std::string& settings) const {
        unsetenv("ALSOFT_DRIVERS");
        setenv("ALSOFT_CONF", m_folder.write("alsoft.conf", settings).c_str(), 1);
    }

    /// Plays into a file, and ends the process with 0 if there was a sound and then the device rested.
    [[noreturn]] void record(void (*start)(Audio&), void (*finish)(Audio&)) const {
        const std::filesystem::path file = m_folder / "heard.wav";
        configureOpenAl("drivers=wave\nsample-type=int16\ndither=false\n[wave]\nfile=" + file.string());
        Audio audio;
        start(audio);
        const bool heard = eventually([&] { return holdsSound(file); });
        finish(audio);
        std::_Exit(heard && eventually([&] { return !isGrowing(file); }) ? 0 : 1);
    }

    [[noreturn]] void playWithNoDevice() const {
        configureOpenAl("drivers=alsa\n[alsa]\ndevice=no-such-device\n");
        desktop::Speaker::silenceLogs();
        Mixer mixer;
        for (int count = 0; count < 1000; ++count)
            mixer.play({Sound::Turn});
        std::_Exit(mixer.update(1) && !mixer.update(0) ? 0 : 1);
    }

    /// The device is a file, which can be opened only while its folder is there.
    [[noreturn]] void plugInLate() const {
        const std::filesystem::path file = m_folder / "socket/heard.wav";
        configureOpenAl("drivers=wave\nsample-type=int16\ndither=false\n[wave]\nfile=" + file.string());
        desktop::Speaker::silenceLogs();
        Mixer mixer;
        mixer.update(1);
        create_directory(file.parent_path());
        std::_Exit(eventually([&] { return mixer.update(1) && holdsSound(file); }) ? 0 : 1);
    }

    /// The device is a file, which is lost when a write fails.
    [[noreturn]] void loseAndRegain() const {
        const std::filesystem::path file = m_folder / "device.wav";
        configureOpenAl("drivers=wave\nsample-type=int16\ndither=false\n[wave]\nfile=" + file.string());
        std::signal(SIGXFSZ, SIG_IGN);
        desktop::Speaker::silenceLogs();
        Mixer mixer;
        const bool heard = eventually([&] { return mixer.update(1) && holdsSound(file); });
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlimit none{1, limit.rlim_max};
        setrlimit(RLIMIT_FSIZE, &none);
        const bool lost = eventually([&] { return !isGrowing(file); });
        setrlimit(RLIMIT_FSIZE, &limit);
        remove(file);
        std::_Exit(heard && lost && eventually([&] { return mixer.update(1) && holdsSound(file); }) ? 0 : 1);
    }

private:
    static bool holdsSound(const std::filesystem::path& file) {
        std::ifstream in(file, std::ios::binary);
        in.seekg(128); // past the header
        return std::any_of(std::istreambuf_iterator<char>(in), {}, [](char byte) { return byte != 0; });
    }

    static bool isGrowing(const std::filesystem::path& file) {
        const std::uintmax_t before = file_size(file);
        std::this_thread::sleep_for(std::chrono::milliseconds(300));
        return file_size(file) != before;
    }

    TempFolder m_folder;
};

TEST_F(AudioDeathTest, PlaysAnEffectAndThenRests) {
    EXPECT_EXIT(record([](Audio& audio) { audio.play(event::Turned{}); }, [](Audio&) {}),
                testing::ExitedWithCode(0), testing::Eq(""));
}

TEST_F(AudioDeathTest, PlaysMusicUntilItIsTurnedOff) {
    EXPECT_EXIT(
        record([](Audio& audio) { audio.setMusic(true); }, [](Audio& audio) { audio.setMusic(false); }),
        testing::ExitedWithCode(0), testing::Eq(""));
}

TEST_F(AudioDeathTest, FindsADeviceThatIsPluggedInLate) {
    EXPECT_EXIT(plugInLate(), testing::ExitedWithCode(0), testing::Eq(""));
}

TEST_F(AudioDeathTest, PlaysAgainAfterLosingItsDevice) {
    EXPECT_EXIT(loseAndRegain(), testing::ExitedWithCode(0), testing::Eq(""));
}

TEST_F(AudioDeathTest, SaysNothingWithNoDevice) {
    EXPECT_EXIT(playWithNoDevice(), testing::ExitedWithCode(0), testing::Eq(""));
}

} // namespace
} // namespace tumblegrid
