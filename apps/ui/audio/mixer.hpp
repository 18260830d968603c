#pragma once

#include "apps/ui/audio/composer.hpp"
#include "apps/ui/audio/sound.hpp"

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <SFML/Audio/SoundStream.hpp>

#include <chrono>
#include <map>

namespace tumblegrid::inline ui {

/// The open sound device, with the effects and the music that are playing on it. For one thread.
class Mixer {
public:
    using Clock = std::chrono::steady_clock;

    /// Synthesises the sound on its first use.
    void play(const Cue& cue);

    /// Moves the music a step towards the volume, and rests the device after a while of silence.
    /// Gives the time for the next call, or nothing if there is no more to do.
    std::optional<Clock::time_point> update(double musicVolume);

private:
    class Music : public sf::SoundStream {
    public:
        Music();
        ~Music() override;

    private:
        bool onGetData(Chunk& chunk) override;
        void onSeek(sf::Time) override {}

        Composer m_composer;
        std::vector<std::int16_t> m_chunk;
    };

    struct Effect {
        sf::SoundBuffer buffer;
        Clock::time_point lastPlayed;
        double lastStrength = 0;
    };

    Effect& effectFor(Sound sound);
    void fadeMusic(double target);
    void setResting(bool resting);

    std::map<Sound, Effect> m_effects;
    std::array<sf::Sound, 24> m_voices;
    Music m_music;
    double m_musicVolume = 0;
    Clock::time_point m_lastHeard = Clock::now();
    bool m_resting = false;
};

} // namespace tumblegrid::inline ui
