#include "apps/ui/audio/audio.hpp"

#include "apps/ui/audio/mixer.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

namespace tumblegrid::inline ui {
namespace {

struct Levels {
    double effects = 1;
    double music = 1;
    bool musicOn = false;
    Music wanted;

    double musicGain() const { return musicOn ? music : 0; }
    bool operator==(const Levels&) const = default;
};

/// Squares the volume, so that equal steps of the setting sound even.
double gainOf(double volume) {
    return volume > 0 ? std::min(volume * volume, 1.0) : 0;
}

} // namespace

/// The thread that owns the mixer, and the cues and volumes that are queued for it.
class Audio::Worker {
public:
    void play(std::span<const Cue> cues) {
        constexpr std::size_t maxWaiting = 32;
        const std::scoped_lock lock(m_mutex);
        for (Cue cue : cues) {
            cue.strength = std::min(cue.strength, 1.0) * m_levels.effects;
            if (cue.strength > 0 && m_cues.size() < maxWaiting) {
                m_cues.push_back(cue);
                m_wake.notify_one();
            }
        }
    }

    template <typename Value>
    void set(Value Levels::* level, Value value) {
        const std::scoped_lock lock(m_mutex);
        if (std::exchange(m_levels.*level, value) != value)
            m_wake.notify_one();
    }

private:
    void run(const std::stop_token& stop) {
        if (!waitForSound(stop))
            return;
        Mixer mixer;
        while (!stop.stop_requested()) {
            std::unique_lock lock(m_mutex);
            const std::vector<Cue> cues = std::exchange(m_cues, {});
            const Levels levels = m_levels;
            lock.unlock();

            mixer.play(cues);
            const std::optional<Mixer::Clock::time_point> due =
                mixer.update(levels.musicGain(), levels.wanted);

            lock.lock();
            const auto hasWork = [&] { return !m_cues.empty() || m_levels != levels; };
            if (due)
                m_wake.wait_until(lock, stop, *due, hasWork);
            else
                m_wake.wait(lock, stop, hasWork);
        }
    }

    /// Waits until there is something to play. Returns false if the thread must stop. Music alone is delayed
    /// a moment, which leaves the processor to the first frames.
    bool waitForSound(const std::stop_token& stop) {
        std::unique_lock lock(m_mutex);
        m_wake.wait(lock, stop, [&] { return !m_cues.empty() || m_levels.musicGain() > 0; });
        m_wake.wait_for(lock, stop, std::chrono::milliseconds(500), [&] { return !m_cues.empty(); });
        return !stop.stop_requested();
    }

    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::vector<Cue> m_cues;
    Levels m_levels;
    std::jthread m_thread{[this](const std::stop_token& stop) { run(stop); }};
};

Audio::Audio() {
    desktop::Speaker::silenceLogs();
    m_worker = std::make_unique<Worker>();
}

Audio::~Audio() = default;

void Audio::play(Sound sound, double strength) {
    const Cue cue{sound, strength};
    m_worker->play({&cue, 1});
}

void Audio::play(std::span<const Cue> cues) {
    m_worker->play(cues);
}

void Audio::setEffectVolume(double volume) {
    m_worker->set(&Levels::effects, gainOf(volume));
}

void Audio::setMusicVolume(double volume) {
    m_worker->set(&Levels::music, gainOf(volume));
}

void Audio::setMusic(const std::optional<Music>& music) {
    if (music)
        m_worker->set(&Levels::wanted, *music);
    m_worker->set(&Levels::musicOn, music.has_value());
}

} // namespace tumblegrid::inline ui
