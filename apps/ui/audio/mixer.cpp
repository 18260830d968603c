#include "apps/ui/audio/mixer.hpp"

#include "apps/ui/audio/recipes.hpp"

#include <algorithm>
#include <cmath>

namespace tumblegrid::inline ui {
namespace {

/// Closer than this, two playings of a sound are heard as one loud one.
constexpr std::chrono::milliseconds retriggerGap{25};
constexpr std::chrono::milliseconds fadeInterval{20};
constexpr double fadeStep = 0.04;
/// The device is closed after this much silence, which is longer than any effect.
constexpr std::chrono::seconds closeAfter{3};
constexpr std::chrono::milliseconds checkInterval{250};
constexpr std::chrono::seconds searchInterval{2};

} // namespace

bool Mixer::open() {
    if (!m_speaker && Clock::now() >= m_nextSearch) {
        if (desktop::Speaker::available())
            m_speaker.emplace(synth::sampleRate, [this] { return synth::toPcm(m_composer.next()); });
        m_nextSearch = Clock::now() + searchInterval;
    }
    return m_speaker.has_value();
}

void Mixer::play(const Cue& cue) {
    if (!open())
        return;
    Effect& effect = m_effects[cue.sound];
    if (effect.samples.empty())
        effect.samples = synth::toPcm(synthesise(cue.sound));
    const Clock::time_point now = Clock::now();
    if (now - effect.lastPlayed < retriggerGap && cue.strength < 2 * effect.lastStrength)
        return;
    effect.lastPlayed = m_lastSound = now;
    effect.lastStrength = cue.strength;
    m_speaker->play(effect.samples, cue.strength, std::exp2(cue.semitones / 12.0));
}

std::optional<Mixer::Clock::time_point> Mixer::update(double musicVolume) {
    const Clock::time_point now = Clock::now();
    if (musicVolume > 0)
        m_lastSound = now;
    if (m_speaker && (m_speaker->lost() || now > m_lastSound + closeAfter)) {
        m_speaker.reset();
        m_musicVolume = 0;
    }
    if (!m_speaker && musicVolume == 0)
        return std::nullopt;
    if (!open())
        return m_nextSearch;
    m_musicVolume = std::clamp(musicVolume, m_musicVolume - fadeStep, m_musicVolume + fadeStep);
    m_speaker->setMusicVolume(m_musicVolume);
    return now + (m_musicVolume != musicVolume ? fadeInterval : checkInterval);
}

} // namespace tumblegrid::inline ui
