#pragma once

// All that differs between SFML 2, which plays through OpenAL, and SFML 3, which plays through miniaudio.

#include <SFML/Audio.hpp>

#include <cstdint>
#include <span>

#if SFML_VERSION_MAJOR >= 3

namespace tumblegrid::desktop::sfml {

inline bool loadStereo(sf::SoundBuffer& buffer, std::span<const std::int16_t> samples, unsigned rate) {
    return buffer.loadFromSamples(samples.data(), samples.size(), 2, rate,
                                  {sf::SoundChannel::FrontLeft, sf::SoundChannel::FrontRight});
}

struct StereoStream : sf::SoundStream {
    explicit StereoStream(unsigned rate) {
        initialize(2, rate, {sf::SoundChannel::FrontLeft, sf::SoundChannel::FrontRight});
        setSpatializationEnabled(false);
    }
};

/// miniaudio would place a stereo sound in the room, and so turn it down.
inline void playAsMixed(sf::Sound& sound) {
    sound.setSpatializationEnabled(false);
    sound.play();
}

/// With no real device, miniaudio offers one that plays into nothing.
inline bool hasSoundDevice() {
    const auto name = sf::PlaybackDevice::getDefaultDevice();
    return name && *name != "NULL Playback Device";
}

/// miniaudio does not report a lost device, so Speaker detects one by timing.
inline bool reportsSoundDeviceLost() {
    return false;
}

} // namespace tumblegrid::desktop::sfml

#else

#include <AL/alc.h>
#include <AL/alext.h>

namespace tumblegrid::desktop::sfml {

inline bool loadStereo(sf::SoundBuffer& buffer, std::span<const std::int16_t> samples, unsigned rate) {
    return buffer.loadFromSamples(samples.data(), samples.size(), 2, rate);
}

struct StereoStream : sf::SoundStream {
    explicit StereoStream(unsigned rate) { initialize(2, rate); }
};

inline void playAsMixed(sf::Sound& sound) {
    sound.play();
}

inline bool hasSoundDevice() {
    ALCdevice* device = alcOpenDevice(nullptr);
    if (device != nullptr)
        alcCloseDevice(device);
    return device != nullptr;
}

/// Whether the device has gone. OpenAL then ends every sound at once, which makes a stream's thread spin.
inline bool reportsSoundDeviceLost() {
    ALCint connected = ALC_FALSE;
    if (ALCcontext* context = alcGetCurrentContext())
        alcGetIntegerv(alcGetContextsDevice(context), ALC_CONNECTED, 1, &connected);
    return connected == ALC_FALSE;
}

} // namespace tumblegrid::desktop::sfml

#endif
