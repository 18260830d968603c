#include "apps/platform/system/process.hpp"
#include "apps/ui/audio/audio.hpp"
#include "apps/ui/audio/mixer.hpp"
#include "tests/support/files.hpp"
#include "tests/support/waiting.hpp"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <thread>

namespace tumblegrid {
namespace {

/// The only sound device of this process: a pipe, which is drained at about the pace of a real one. SFML 2
/// finds it through OpenAL's settings, and SFML 3 through ALSA's.
class PipedSoundCard {
public:
    explicit PipedSoundCard(const TempFolder& folder) : m_folder(folder), m_pipe(folder / "socket/card") {
        const std::string openAl =
            "drivers=wave\nsample-type=int16\ndither=false\n[wave]\nfile=" + m_pipe.string();
        unsetenv("ALSOFT_DRIVERS");
        setenv("ALSOFT_CONF", folder.write("alsoft.conf", openAl).c_str(), 1);
        setenv("ALSA_CONFIG_PATH", folder.write("alsa.conf", "").c_str(), 1);
        setenv("PULSE_SERVER", (folder / "no-server").c_str(), 1);
        std::signal(SIGPIPE, SIG_IGN);
        setUpEnvironment();
        desktop::Speaker::silenceLogs();
    }

    void plugIn() {
        create_directory(m_pipe.parent_path());
        mkfifo(m_pipe.c_str(), 0600);
        m_bytes = 0;
        m_heard = false;
        m_reader = std::jthread(
            [this, pipe = open(m_pipe.c_str(), O_RDONLY | O_NONBLOCK)](const std::stop_token& stop) {
                while (!stop.stop_requested())
                    drain(pipe);
                close(pipe);
            });
        m_folder.write("alsa.conf",
                       "pcm.default { type file, slave.pcm { type null }, hint.description Card, file \"" +
                           m_pipe.string() + "\" }");
    }

    void unplug() {
        m_folder.write("alsa.conf", "");
        remove_all(m_pipe.parent_path());
        m_reader = {};
    }

    bool heardSound() const { return m_heard; }

    bool isInUse() const {
        const long before = m_bytes;
        std::this_thread::sleep_for(std::chrono::milliseconds(300));
        return m_bytes != before;
    }

private:
    void drain(int pipe) {
        constexpr long header = 128;
        std::array<char, 4096> samples{};
        const long count = std::max(read(pipe, samples.data(), samples.size()), 0L);
        const long skipped = std::clamp(header - m_bytes.fetch_add(count), 0L, count);
        if (std::any_of(samples.begin() + skipped, samples.end(), [](char byte) { return byte != 0; }))
            m_heard = true;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }

    const TempFolder& m_folder;
    std::filesystem::path m_pipe;
    std::atomic<long> m_bytes = 0;
    std::atomic<bool> m_heard = false;
    std::jthread m_reader;
};

/// The sound libraries read their settings once, so each of these tests plays in a process of its own.
class AudioDeathTest : public testing::Test {
protected:
    void expectQuietSuccess(bool (*play)(PipedSoundCard&)) const {
        const auto child = [&] {
            PipedSoundCard card(m_folder);
            std::_Exit(play(card) ? 0 : 1);
        };
        EXPECT_EXIT(child(), testing::ExitedWithCode(0), testing::Eq(""));
    }

private:
    TempFolder m_folder;
};

bool eventuallyPlaysOn(const PipedSoundCard& card, Mixer& mixer) {
    return eventually([&] { return mixer.update(1) && card.heardSound(); });
}

TEST_F(AudioDeathTest, PlaysAnEffectAndThenRests) {
    expectQuietSuccess([](PipedSoundCard& card) {
        card.plugIn();
        Audio audio;
        audio.play(Sound::Turn);
        return eventually([&] { return card.heardSound(); }) && eventually([&] { return !card.isInUse(); });
    });
}

TEST_F(AudioDeathTest, PlaysMusicUntilItIsTurnedOff) {
    expectQuietSuccess([](PipedSoundCard& card) {
        card.plugIn();
        Audio audio;
        audio.setMusic(Music{});
        const bool heard = eventually([&] { return card.heardSound(); });
        audio.setMusic(std::nullopt);
        return heard && eventually([&] { return !card.isInUse(); });
    });
}

TEST_F(AudioDeathTest, FindsADeviceThatIsPluggedInLate) {
    expectQuietSuccess([](PipedSoundCard& card) {
        Mixer mixer;
        mixer.update(1);
        card.plugIn();
        return eventuallyPlaysOn(card, mixer);
    });
}

TEST_F(AudioDeathTest, PlaysAgainAfterLosingItsDevice) {
    expectQuietSuccess([](PipedSoundCard& card) {
        card.plugIn();
        Mixer mixer;
        const bool heard = eventuallyPlaysOn(card, mixer);
        card.unplug();
        card.plugIn();
        return heard && eventuallyPlaysOn(card, mixer);
    });
}

TEST_F(AudioDeathTest, SaysNothingWithNoDevice) {
    expectQuietSuccess([](PipedSoundCard&) {
        Mixer mixer;
        for (int count = 0; count < 1000; ++count)
            mixer.play(std::array{Cue{Sound::Turn}});
        return mixer.update(1) && !mixer.update(0);
    });
}

} // namespace
} // namespace tumblegrid
