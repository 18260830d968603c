#include "apps/ui/audio/mixer.hpp"

#include "apps/ui/audio/recipes.hpp"

#include <algorithm>
#include <cstddef>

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
            m_speaker.emplace(synth::sampleRate, [this] { return nextChunk(); });
        m_nextSearch = Clock::now() + searchInterval;
    }
    return m_speaker.has_value();
}

std::vector<std::int16_t> Mixer::nextChunk() {
    // SFML queues three chunks, and one more is made ahead. Longer ones would muffle a pause too late.
    constexpr std::size_t frames = synth::sampleRate / 10;
    std::unique_lock lock(m_musicMutex);
    const Music music = m_music;
    lock.unlock();
    return synth::toPcm(m_sequencer.render(music, frames));
}

void Mixer::play(std::span<const Cue> cues) {
    if (cues.empty() || !open())
        return;
    const Clock::time_point now = Clock::now();
    synth::Stereo effect;
    for (const Cue& cue : cues) {
        LastPlayed& last = m_lastPlayed[cue.sound];
        if (now - last.time >= retriggerGap || cue.strength >= 2 * last.strength) {
            last = {now, cue.strength};
            mix(cue, songNamed(m_music.song).key, effect);
        }
    }
    if (effect.empty())
        return;
    m_lastSound = now;
    m_headroom.admit(effect, std::chrono::duration<double>(Clock::now().time_since_epoch()).count(),
                     Sequencer::ceiling * std::max(m_musicVolume, m_wantedVolume));
    m_speaker->play(synth::toPcm(effect));
}

std::optional<Mixer::Clock::time_point> Mixer::update(double musicVolume, const Music& music) {
    {
        const std::scoped_lock lock(m_musicMutex);
        m_music = music;
    }
    m_wantedVolume = musicVolume;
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
