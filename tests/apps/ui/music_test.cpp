#include "apps/options/common_options.hpp"
#include "apps/ui/audio/recipes.hpp"
#include "apps/ui/audio/sequencer.hpp"
#include "assets/assets.hpp"
#include "libpuzzle/base/input_error.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <string>

namespace tumblegrid {
namespace {

constexpr std::size_t oneSecond = synth::sampleRate;

double decibelsOf(std::span<const synth::Frame> frames) {
    double sum = 0;
    for (const synth::Frame& frame : frames)
        sum += frame.left * frame.left + frame.right * frame.right;
    return 10 * std::log10(sum / 2 / static_cast<double>(frames.size()));
}

/// The level of what is above a few kilohertz.
double trebleOf(synth::Stereo frames) {
    for (std::size_t index = frames.size() - 1; index > 0; --index)
        frames[index] = {frames[index].left - frames[index - 1].left,
                         frames[index].right - frames[index - 1].right};
    return decibelsOf(frames);
}

double decibelsOfVolume(int percent) {
    return 40 * std::log10(percent / 100.0);
}

double secondsOf(const Song& song) {
    std::size_t steps = 0;
    for (const Song::Section& section : song.form)
        steps += song.tunes[section.tune].melody.size();
    return 60 / song.tempo * static_cast<double>(steps) / Song::stepsPerBeat;
}

class EverySong : public testing::TestWithParam<std::string> {
protected:
    const Song& song = songNamed(GetParam());
};
INSTANTIATE_TEST_SUITE_P(Music, EverySong, testing::ValuesIn(assets::list("music")),
                         [](const auto& each) { return each.param; });

TEST_P(EverySong, RunsTwoMinutesEvenAtItsFastestAndItsTuneReturns) {
    EXPECT_GE(secondsOf(song) / 1.25, 120);
    std::set<std::pair<std::size_t, std::vector<std::size_t>>> different;
    for (const Song::Section& section : song.form)
        different.emplace(section.tune, section.parts);
    EXPECT_EQ(different.size(), song.form.size());
    EXPECT_EQ(song.form.back().tune, song.form.front().tune);
}

TEST_P(EverySong, HasDrumsBassHarmonyAndMelodyThroughout) {
    for (const Song::Section& section : song.form) {
        std::set<std::string> roles;
        for (const std::size_t index : section.parts) {
            const Song::Part& part = song.parts[index];
            roles.insert(part.instrument->drum             ? "drums"
                         : part.pattern.empty()            ? "melody"
                         : part.instrument->name == "bass" ? "bass"
                                                           : "harmony");
        }
        EXPECT_THAT(roles, testing::ElementsAre("bass", "drums", "harmony", "melody"));
    }
}

TEST_P(EverySong, KeepsItsLevelAtTheDefaultsAndUnderTheEffects) {
    constexpr std::size_t window = 5 * oneSecond;
    const DisplayOptions defaults;
    double quietestEffect = 0;
    for (const Sound sound : {Sound::HardDrop, Sound::Lock, Sound::ClearOne, Sound::Snap, Sound::Alarm}) {
        synth::Stereo effect;
        mix({sound}, song.key, effect);
        quietestEffect = std::min(quietestEffect, decibelsOf(std::span(effect).first(oneSecond / 20)));
    }
    for (const double intensity : {0.0, 1.0}) {
        Sequencer sequencer;
        for (int start = 0; start < 15; start += 5) {
            const synth::Stereo music = sequencer.render({GetParam(), intensity, intensity}, window);
            const double level = decibelsOf(music) + decibelsOfVolume(defaults.music);
            EXPECT_GT(level, -30) << start;
            EXPECT_LT(level, -22) << start;
            EXPECT_LT(level, quietestEffect + decibelsOfVolume(defaults.volume)) << start;
            EXPECT_LE(synth::peakOf(music), Sequencer::ceiling);
        }
    }
}

TEST(Music, IsTheSameInChunksOfAnySize) {
    const synth::Stereo whole = Sequencer().render({"grid"}, oneSecond);
    Sequencer sequencer;
    synth::Stereo chunked;
    while (chunked.size() < whole.size())
        std::ranges::copy(sequencer.render({"grid"}, 441), std::back_inserter(chunked));
    EXPECT_TRUE(chunked == whole);
}

TEST(Music, ChangesOnTheNextBeatAndNoSooner) {
    const auto beat = static_cast<std::size_t>(60 / songNamed("grid").tempo * oneSecond);
    const synth::Stereo steady = Sequencer().render({"grid"}, 3 * beat);
    for (const Music& next : {Music{"grid", 1, 0}, Music{"grid", 0, 1}, Music{"versus"}}) {
        Sequencer sequencer;
        synth::Stereo changed = sequencer.render({"grid"}, beat + beat / 3);
        std::ranges::copy(sequencer.render(next, beat), std::back_inserter(changed));
        const auto same = std::ranges::mismatch(changed, steady).in1 - changed.begin();
        EXPECT_NEAR(static_cast<double>(same), 2.0 * static_cast<double>(beat), 5);
    }
}

TEST(Music, IsFasterWithTheLevelAndTheDanger) {
    // The song is changed just after the start, so it is first heard on the second beat.
    const auto beatOf = [](const Music& music) {
        const synth::Stereo steady = Sequencer().render(music, oneSecond);
        Sequencer sequencer;
        sequencer.render(music, 1);
        const synth::Stereo changed = sequencer.render({"menu"}, oneSecond - 1);
        return static_cast<double>(std::mismatch(changed.begin(), changed.end(), steady.begin() + 1).first -
                                   changed.begin());
    };
    EXPECT_NEAR(beatOf({"grid"}) / beatOf({"grid", 1, 0}), 1.15, 0.01);
    EXPECT_NEAR(beatOf({"grid"}) / beatOf({"grid", 1, 1}), 1.25, 0.01);
}

TEST(Music, GainsLayersWithTheLevel) {
    const auto startOf = [](double pace) { return Sequencer().render({"grid", pace}, oneSecond / 20); };
    EXPECT_GT(trebleOf(startOf(0.9)), trebleOf(startOf(0.1)) + 1);
}

TEST(Music, APauseMufflesIt) {
    const auto heard = [](bool muffled) {
        Sequencer sequencer;
        sequencer.render({.song = "versus", .muffled = muffled}, oneSecond / 5);
        return sequencer.render({.song = "versus", .muffled = muffled}, 2 * oneSecond);
    };
    EXPECT_LT(trebleOf(heard(true)), trebleOf(heard(false)) - 18);
    EXPECT_NEAR(decibelsOf(heard(true)), decibelsOf(heard(false)) - 6, 3);
}

TEST(Songs, AreReadBarByBarAndRefusedWithTheCause) {
    const auto songOf = [](const std::string& melody) {
        return parseSong(R"({"tempo": 90, "beats": 2, "key": 0, "parts": {"p": {"on": "bell", "level": 1}},
            "tunes": {"t": {"chords": "C Am", "melody": [")" +
                             melody + R"("]}}, "form": ["t: p"]})",
                         "song");
    };
    const Song::Pattern melody = songOf("c4 . a4 - | - b4").tunes[0].melody;
    EXPECT_EQ(melody[4].degree, melody[0].degree + 5);
    EXPECT_EQ(melody[4].steps, 8);
    EXPECT_EQ(melody[12].steps, 4);
    for (const auto& bad : {std::pair{"c4 d4 e4 | c4", "evenly"},
                            {"h4 | c4", "not a note"},
                            {"- c4 | c4", "to hold"},
                            {"c4", "one bar for each chord"}})
        EXPECT_THAT([&] { songOf(bad.first); },
                    testing::ThrowsMessage<InputError>(testing::HasSubstr(bad.second)));
}

} // namespace
} // namespace tumblegrid
