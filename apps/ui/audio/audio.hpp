#pragma once

#include "apps/ui/audio/sound.hpp"

#include <memory>

namespace tumblegrid::inline ui {

/// Sound effects and music. Every call returns at once: a thread of its own opens the device when there
/// is something to hear, and closes it during silence. With no device it is silent, on standard error too,
/// until one is plugged in.
///
/// The constructor sets environment variables, so make it before other threads read them.
class Audio {
public:
    Audio();
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;
    ~Audio();

    /// Strength is loudness, from 0 to 1.
    void play(Sound sound, double strength = 1);
    void play(const Cue& cue);

    /// Plays the cue that cueFor() returns. No board event sounds the end of a game: play GameOver or
    /// Victory.
    void play(const grid::Event& event);

    /// From 0 to 1; both start at 1. These three cost nothing if the value is unchanged.
    void setEffectVolume(double volume);
    void setMusicVolume(double volume);

    /// Fades the music in or out. The music is off at first. Turn it off in a pause, so that the device can
    /// be closed.
    void setMusic(bool on);

private:
    class Worker;
    std::unique_ptr<Worker> m_worker;
};

} // namespace tumblegrid::inline ui
