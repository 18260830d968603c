#pragma once

#include "apps/platform/desktop/speaker.hpp"
#include "apps/ui/audio/composer.hpp"
#include "apps/ui/audio/sound.hpp"

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

namespace tumblegrid::inline ui {

/// Plays the effects and the music. It has the device open only while there is something to hear, and looks
/// for it again now and then if it is missing or lost. For one thread.
class Mixer {
public:
    using Clock = std::chrono::steady_clock;

    /// Synthesises the sound on its first use.
    void play(const Cue& cue);

    /// Moves the music a step towards the volume, and closes the device after a while of silence. Returns the
    /// time for the next call, or nothing if there is no more to do.
    std::optional<Clock::time_point> update(double musicVolume);

private:
    struct Effect {
        std::vector<std::int16_t> samples;
        Clock::time_point lastPlayed;
        double lastStrength = 0;
    };

    /// Opens the device if it is not open. Returns false if there is no device just now.
    bool open();

    std::map<Sound, Effect> m_effects;
    Composer m_composer{static_cast<std::uint64_t>(Clock::now().time_since_epoch().count())};
    std::optional<desktop::Speaker> m_speaker;
    double m_musicVolume = 0;
    Clock::time_point m_lastSound;
    Clock::time_point m_nextSearch;
};

} // namespace tumblegrid::inline ui
