#include "apps/platform/desktop/speaker.hpp"

#include "apps/platform/desktop/sfml_sound.hpp"
#include "apps/platform/system/process.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <list>
#include <optional>
#include <ostream>
#include <stdexcept>
#include <utility>

namespace tumblegrid::desktop {
namespace {

using SoundClock = std::chrono::steady_clock;

/// A device that is this late has stalled. It is longer than any effect, or any chunk of the music.
constexpr std::chrono::seconds stalledAfter{4};

class MusicStream : public sfml::StereoStream {
public:
    MusicStream(unsigned rate, Speaker::Music source) : StereoStream(rate), m_source(std::move(source)) {}

    /// SFML's thread must stop before the members go.
    ~MusicStream() override { stop(); }

    void start() {
        if (!m_next.valid())
            m_next = std::async(std::launch::deferred, [piece = m_source()] { return piece; });
        m_runsOut = SoundClock::now();
        play();
    }

    /// Whether the stream is far behind or ahead of real time. A broken device either stops asking for
    /// samples, or takes them as fast as they can be made.
    bool outOfStep() const {
        const SoundClock::duration ahead = m_runsOut.load() - SoundClock::now();
        return ahead < -stalledAfter || ahead > 5 * stalledAfter;
    }

private:
    /// The next piece is made ahead, since SFML 3 asks on the device's own thread, which must not wait.
    bool onGetData(Chunk& chunk) override {
        m_piece = m_next.get();
        m_runsOut = std::max(m_runsOut.load(), SoundClock::now()) +
                    std::chrono::microseconds(m_piece.size() / 2 * 1'000'000 / getSampleRate());
        m_next = std::async(std::launch::async, m_source);
        chunk = {m_piece.data(), m_piece.size()};
        return true;
    }

    void onSeek(sf::Time /*offset*/) override {}

    Speaker::Music m_source;
    std::vector<std::int16_t> m_piece;
    std::future<std::vector<std::int16_t>> m_next;
    /// When the samples given to SFML so far will have been played.
    std::atomic<SoundClock::time_point> m_runsOut;
};

struct Voice {
    sf::SoundBuffer buffer;
    std::optional<sf::Sound> sound;
    SoundClock::time_point started = SoundClock::now();

    bool ended() const { return !sound || sound->getStatus() == sf::Sound::Status::Stopped; }
};

void ignoreAlsaError(const char*, int, const char*, int, const char*, ...) {}

/// No environment variable turns off ALSA's log, so this installs a handler that ignores it. SFML's sound
/// library loads ALSA at run time, so we do too.
void silenceAlsa() try {
    int (*const setHandler)(decltype(&ignoreAlsaError)) =
        SharedLibrary("asound", 2)("snd_lib_error_set_handler");
    setHandler(ignoreAlsaError);
} catch (const std::runtime_error&) { // NOLINT(bugprone-empty-catch): with no ALSA there is no log
}

} // namespace

struct Speaker::Parts {
    unsigned rate;
    MusicStream music;
    bool musicPlays = false;
    std::list<Voice> voices;
};

void Speaker::silenceLogs() {
    sf::err().rdbuf(nullptr);
}

bool Speaker::available() {
    silenceAlsa();
    return sfml::hasSoundDevice();
}

Speaker::Speaker(int sampleRate, Music music)
    : m_parts(new Parts{static_cast<unsigned>(sampleRate),
                        {static_cast<unsigned>(sampleRate), std::move(music)}}) {}

Speaker::~Speaker() = default;

void Speaker::play(std::span<const std::int16_t> samples) {
    // Cutting a voice short would click, and among so many one more is not missed.
    constexpr std::size_t maxVoices = 24;
    m_parts->voices.remove_if([](const Voice& voice) { return voice.ended(); });
    if (m_parts->voices.size() == maxVoices)
        return;
    Voice& voice = m_parts->voices.emplace_back();
    if (!sfml::loadStereo(voice.buffer, samples, m_parts->rate))
        return;
    sfml::playAsMixed(voice.sound.emplace(voice.buffer));
}

void Speaker::setMusicVolume(double volume) {
    m_parts->music.setVolume(static_cast<float>(100 * volume));
    if (std::exchange(m_parts->musicPlays, volume > 0) == (volume > 0))
        return;
    if (volume > 0)
        m_parts->music.start();
    else
        m_parts->music.stop(); // A stream that is only paused still polls a hundred times a second.
}

bool Speaker::lost() const {
    const auto stuck = [](const Voice& voice) {
        return SoundClock::now() - voice.started > stalledAfter && !voice.ended();
    };
    return sfml::reportsSoundDeviceLost() || (m_parts->musicPlays && m_parts->music.outOfStep()) ||
           std::ranges::any_of(m_parts->voices, stuck);
}

} // namespace tumblegrid::desktop
