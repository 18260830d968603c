#include "apps/ui/audio/recipes.hpp"

#include "apps/ui/audio/scale.hpp"

#include <initializer_list>

namespace tumblegrid::inline ui {
namespace {

using synth::Note;
using synth::Timbre;
using Recipe = std::vector<Note>;

/// Returns `rest`, with the note added at each pitch in turn, `gap` seconds apart.
Recipe arpeggio(Note note, double gap, std::initializer_list<int> pitches, Recipe rest = {}) {
    for (const int pitch : pitches) {
        note.pitch = pitch;
        rest.push_back(note);
        note.start += gap;
    }
    return rest;
}

Recipe clearRecipe(std::initializer_list<int> pitches) {
    const auto size = static_cast<double>(pitches.size());
    return arpeggio({0, 0.35 + 0.1 * size, 0, 0.15, Timbre::Bell}, 0.05, pitches,
                    {{0, 0.15 + 0.04 * size, 88, 0.05, Timbre::Noise, 14, 0.04}});
}

// Notes are {start, length, pitch, level, timbre, glide, attack}. Whatever has a tune keeps to the
// white keys, as the songs do.
Recipe recipeOf(Sound sound) {
    using enum Timbre;
    switch (sound) {
    case Sound::MenuMove:
        return {{0, 0.07, 79, 0.16, Wood}};
    case Sound::MenuSelect:
        return arpeggio({0, 0.2, 0, 0.16, Wood}, 0.06, {79, 84});
    case Sound::Shift:
        return {{0, 0.05, 72, 0.17, Wood}};
    case Sound::Turn:
        return {{0, 0.07, 76, 0.11, Pure, 5}, {0, 0.03, 98, 0.03, Noise}};
    case Sound::Hold:
        return arpeggio({0, 0.12, 0, 0.12, Keys}, 0.05, {74, 69}, {{0, 0.12, 90, 0.05, Noise, -8, 0.02}});
    case Sound::HardDrop:
        return {{0, 0.18, 52, 0.26, Keys, -14}, {0, 0.09, 88, 0.1, Noise, -24}};
    case Sound::Lock:
        return {{0, 0.1, 57, 0.18, Wood, -2}, {0, 0.03, 84, 0.05, Noise}};
    case Sound::Impact:
        return {{0, 0.14, 50, 0.24, Wood, -4}, {0, 0.06, 72, 0.12, Noise, -6}};
    case Sound::Crash:
        return {{0, 0.3, 41, 0.2, Keys, -7},
                {0, 0.14, 50, 0.12, Wood, -5},
                {0, 0.16, 74, 0.1, Noise, -16},
                {0.07, 0.06, 62, 0.05, Wood}};
    case Sound::Creak:
        return arpeggio({0, 0.07, 0, 0.12, Wood, -1}, 0.045, {59, 58, 58, 57, 55, 54, 52},
                        {{0.1, 0.4, 60, 0.05, Noise, -10, 0.15}});
    case Sound::Slice:
        return {{0, 0.2, 84, 0.08, Noise, 16, 0.04}, {0.04, 0.25, 96, 0.04, Bell, -1}};
    case Sound::Heartbeat:
        return {{0, 0.16, 48, 0.26, Keys, -6, 0.008}, {0.17, 0.2, 45, 0.2, Keys, -6, 0.008}};
    case Sound::Alarm:
        return arpeggio({0, 0.11, 0, 0.15, Keys}, 0.07, {83, 77});
    case Sound::ClearOne:
        return clearRecipe({72, 79});
    case Sound::ClearTwo:
        return clearRecipe({72, 76, 79});
    case Sound::ClearThree:
        return clearRecipe({72, 76, 79, 84});
    case Sound::ClearFour:
        return clearRecipe({60, 72, 76, 79, 84, 88, 91});
    case Sound::Spin:
        return arpeggio({0, 0.2, 0, 0.13, Bell, 2}, 0.035, {74, 81, 86}, recipeOf(Sound::Lock));
    case Sound::LevelUp:
        return arpeggio({0, 0.5, 0, 0.16, Keys}, 0.09, {67, 72, 74, 79, 84});
    case Sound::Countdown:
        return {{0, 0.25, 72, 0.22, Keys}};
    case Sound::Go:
        return arpeggio({0, 0.6, 0, 0.14, Keys}, 0, {79, 84});
    case Sound::GameOver:
        return arpeggio({0, 0.9, 0, 0.17, Keys}, 0.2, {69, 64, 60, 57}, {{0.6, 1.4, 45, 0.16, Keys}});
    case Sound::Victory:
        return arpeggio({0, 0.35, 0, 0.16, Keys}, 0.11, {67, 72, 76, 79},
                        arpeggio({0.5, 1.5, 0, 0.09, Bell}, 0.015, {60, 76, 79, 84}));
    case Sound::LifeLost:
        return arpeggio({0, 0.4, 0, 0.2, Keys, -3}, 0.14, {64, 59});
    case Sound::Attack:
        return {{0, 0.3, 76, 0.09, Noise, 24, 0.05}, {0.02, 0.26, 67, 0.11, Pure, 17}};
    case Sound::Incoming:
        return {{0, 0.3, 98, 0.06, Noise, -22, 0.12},
                {0.1, 0.24, 71, 0.12, Keys, -7},
                {0.3, 0.14, 53, 0.18, Wood}};
    case Sound::Cancel:
        return arpeggio({0, 0.22, 0, 0.1, Bell}, 0.02, {91, 96}, {{0, 0.04, 100, 0.08, Noise}});
    case Sound::Garbage:
        return {
            {0, 0.28, 40, 0.24, Keys, 5}, {0, 0.22, 58, 0.12, Noise, 10, 0.02}, {0.16, 0.1, 50, 0.12, Wood}};
    case Sound::Lift:
        return {{0, 0.07, 86, 0.12, Noise, 8, 0.015}, {0, 0.05, 72, 0.1, Wood, 2}};
    case Sound::Drop:
        return {{0, 0.07, 55, 0.18, Wood}, {0, 0.04, 78, 0.06, Noise}};
    case Sound::Snap:
        return {
            {0, 0.02, 96, 0.09, Noise, 0, 0.001}, {0, 0.05, 67, 0.14, Wood}, {0.03, 0.12, 79, 0.18, Wood}};
    case Sound::Solved:
        return arpeggio({0, 1.5, 0, 0.11, Bell}, 0.11, {60, 67, 72, 74, 76, 79, 84, 88});
    }
    return {};
}

} // namespace

synth::Samples synthesise(const Cue& cue, int key) {
    synth::Samples samples;
    for (Note note : recipeOf(cue.sound)) {
        if (note.timbre != Timbre::Noise) {
            if (cue.degrees != 0)
                note.pitch = scale::pitchOf(scale::degreeOf(static_cast<int>(note.pitch)) + cue.degrees);
            note.pitch += key;
        }
        synth::mix(note, samples);
    }
    return samples;
}

void mix(const Cue& cue, int key, synth::Stereo& mixed) {
    constexpr double aboveTheMusic = 3.6;
    synth::place(synthesise(cue, key), aboveTheMusic * cue.strength, cue.pan, 0, mixed);
}

} // namespace tumblegrid::inline ui
