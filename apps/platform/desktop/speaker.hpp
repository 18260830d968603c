#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace tumblegrid::desktop {

/// The default sound device, which is open and mixing for as long as this object lives. Samples are left
/// and right in turn. For one thread.
class Speaker {
public:
    /// Returns the next chunk of the endless music, which should be well under a second long. It is called on
    /// other threads, one call at a time.
    using Music = std::function<std::vector<std::int16_t>()>;

    /// Keeps SFML off standard error. The libraries under it are quietened by setUpEnvironment().
    static void silenceLogs();

    static bool available();

    Speaker(int sampleRate, Music music);
    ~Speaker();

    /// Does nothing if many sounds are playing already.
    void play(std::span<const std::int16_t> samples);

    /// From 0 to 1. At 0 the music stops, and costs nothing.
    void setMusicVolume(double volume);

    /// Whether the device has gone. To get sound again, destroy this Speaker and then make a new one.
    bool lost() const;

private:
    struct Parts;

    std::unique_ptr<Parts> m_parts;
};

} // namespace tumblegrid::desktop
