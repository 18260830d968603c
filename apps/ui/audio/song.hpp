#pragma once

#include "apps/ui/audio/instruments.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::inline ui {

/// A piece of music, from assets/music. docs/dev/music.md describes the notation.
struct Song {
    static constexpr int stepsPerBeat = 4;

    /// What begins on one step of a pattern.
    struct Stroke {
        enum class Kind {
            Rest,
            Note,      ///< `degree` is the note itself.
            ChordTone, ///< `degree` counts up from the chord's root.
            Chord      ///< The whole chord, or a drum.
        };

        Kind kind = Kind::Rest;
        int degree = 0;
        int steps = 0; ///< For how long it is held.
        double strength = 1;
    };
    /// One stroke for each step of some whole bars. It repeats.
    using Pattern = std::vector<Stroke>;

    struct Part {
        std::string name;
        const Instrument* instrument = nullptr;
        double level = 0;
        double pan = 0;
        double echo = 0; ///< The level of an echo on the other side, over the part's own.
        int octave = 0;  ///< Where the chords lie, or how far the melody is moved.
        Pattern pattern; ///< Empty for a part that plays the melody.
        /// Makes the part a layer, which plays in every section while the level or the danger is this high.
        std::optional<double> from;
    };

    struct Tune {
        std::string name;
        std::vector<int> roots; ///< Of each bar's chord, as degrees above C.
        Pattern melody;
    };

    struct Section {
        std::size_t tune = 0;
        std::vector<std::size_t> parts;
    };

    double tempo = 0; ///< Beats a minute.
    int beats = 4;    ///< In a bar.
    int key = 0;      ///< Semitones above the written notes.
    double swing =
        0; ///< The fraction by which the first half of each beat is longer, and the second shorter.
    std::vector<Part> parts;
    std::vector<Tune> tunes;
    std::vector<Section> form;

    int stepsPerBar() const { return beats * stepsPerBeat; }
};

/// Throws InputError with the line and the cause.
Song parseSong(std::string_view text, std::string_view source);

/// Returns one of the built-in songs, which are all read at the first call.
const Song& songNamed(std::string_view name);

} // namespace tumblegrid::inline ui
