#include "apps/ui/audio/mixer.hpp"

#include "apps/ui/audio/device.hpp"
#include "apps/ui/audio/recipes.hpp"

#include <algorithm>
#include <cmath>

namespace tumblegrid::inline ui {
namespace {

/// Closer than this, two playings of a sound are heard as one loud one.
constexpr std::chrono::milliseconds retriggerGap{25};
constexpr std::chrono::milliseconds fadeInterval{20};
constexpr double fadeStep = 0.04;
/// Longer than any effect.
constexpr std::chrono::seconds restAfter{3};

} // namespace

Mixer::Music::Music() : m_composer(Clock::now().time_since_epoch().count()) {
    initialize(1, synth::sampleRate);
}

// SFML's thread must stop before the composer is destroyed.
Mixer::Music::~Music() {
    stop();
}

bool Mixer::Music::onGetData(Chunk& chunk) {
    m_chunk = synth::toPcm(m_composer.next());
    chunk = {m_chunk.data(), m_chunk.size()};
    return true;
}

void Mixer::play(const Cue& cue) {
    Effect& effect = effectFor(cue.sound);
    const Clock::time_point now = Clock::now();
    if (now - effect.lastPlayed < retriggerGap && cue.strength < 2 * effect.lastStrength)
        return;
    // Cutting a voice short would click, and among so many one more is not missed.
    const auto voice = std::ranges::find(m_voices, sf::Sound::Stopped, &sf::Sound::getStatus);
    if (voice == m_voices.end())
        return;
    effect.lastPlayed = m_lastHeard = now;
    effect.lastStrength = cue.strength;
    setResting(false);
    voice->setBuffer(effect.buffer);
    voice->setVolume(static_cast<float>(100 * cue.strength));
    voice->setPitch(static_cast<float>(std::exp2(cue.semitones / 12.0)));
    voice->play();
}

std::optional<Mixer::Clock::time_point> Mixer::update(double musicVolume) {
    const Clock::time_point now = Clock::now();
    if (m_musicVolume != musicVolume) {
        fadeMusic(musicVolume);
        return now + fadeInterval;
    }
    if (m_musicVolume > 0)
        return std::nullopt;
    if (now < m_lastHeard + restAfter)
        return m_lastHeard + restAfter;
    setResting(true);
    return std::nullopt;
}

Mixer::Effect& Mixer::effectFor(Sound sound) {
    const auto [entry, added] = m_effects.try_emplace(sound);
    if (added) {
        const std::vector<std::int16_t> pcm = synth::toPcm(synthesise(sound));
        entry->second.buffer.loadFromSamples(pcm.data(), pcm.size(), 1, synth::sampleRate);
    }
    return entry->second;
}

void Mixer::fadeMusic(double target) {
    const bool wasSilent = m_musicVolume == 0;
    m_musicVolume = std::clamp(target, m_musicVolume - fadeStep, m_musicVolume + fadeStep);
    m_music.setVolume(static_cast<float>(100 * m_musicVolume));
    if (wasSilent) {
        setResting(false);
        m_music.play();
    } else if (m_musicVolume == 0) {
        m_music.stop(); // a stream that is only paused still polls a hundred times a second
    }
}

void Mixer::setResting(bool resting) {
    if (resting != m_resting)
        sound_device::setResting(resting);
    m_resting = resting;
}

} // namespace tumblegrid::inline ui
