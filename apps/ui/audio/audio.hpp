#pragma once

#include "apps/ui/audio/music.hpp"
#include "apps/ui/audio/sound.hpp"

#include <memory>
#include <optional>
#include <span>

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
    /// Plays cues that begin together.
    void play(std::span<const Cue> cues);

    /// From 0 to 1; both start at 1. These three cost nothing if the value is unchanged.
    void setEffectVolume(double volume);
    void setMusicVolume(double volume);

    /// With nothing, the music fades out. There is none at first.
    void setMusic(const std::optional<Music>& music);

private:
    class Worker;
    std::unique_ptr<Worker> m_worker;
};

} // namespace tumblegrid::inline ui
