#pragma once

#include "apps/platform/desktop/speaker.hpp"
#include "apps/ui/audio/headroom.hpp"
#include "apps/ui/audio/sequencer.hpp"
#include "apps/ui/audio/sound.hpp"

#include <chrono>
#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

namespace tumblegrid::inline ui {

/// Plays the effects and the music. It has the device open only while there is something to hear, and looks
/// for it again now and then if it is missing or lost. For one thread.
class Mixer {
public:
    using Clock = std::chrono::steady_clock;

    /// Plays cues that begin together, in the key of the music.
    void play(std::span<const Cue> cues);

    /// Moves the music a step towards the volume, and closes the device after a while of silence. Returns the
    /// time for the next call, or nothing if there is no more to do.
    std::optional<Clock::time_point> update(double musicVolume, const Music& music = {});

private:
    struct LastPlayed {
        Clock::time_point time;
        double strength = 0;
    };

    /// Opens the device if it is not open. Returns false if there is no device just now.
    bool open();
    /// For the speaker's threads, which alone use the sequencer.
    std::vector<std::int16_t> nextChunk();

    std::map<Sound, LastPlayed> m_lastPlayed;
    Headroom m_headroom;
    Sequencer m_sequencer;
    std::mutex m_musicMutex;
    Music m_music;
    std::optional<desktop::Speaker> m_speaker;
    double m_musicVolume = 0;
    double m_wantedVolume = 0;
    Clock::time_point m_lastSound;
    Clock::time_point m_nextSearch;
};

} // namespace tumblegrid::inline ui
