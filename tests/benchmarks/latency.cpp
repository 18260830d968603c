// The time from a key or a drag to changed pixels, by the wall clock. The input is injected, and the pixels
// are read back, through a private Xvfb, which sets no pace.

#include "libpuzzle/base/random.hpp"
#include "tests/benchmarks/targets.hpp"
#include "tests/support/desktop/game_window.hpp"
#include "tests/support/desktop/table_points.hpp"

#include <thread>

// The X headers come last, because of their macros.
#include "tests/support/dropper/x_client.hpp"

#include <X11/Xutil.h>
#include <X11/keysym.h>

namespace tumblegrid {
namespace {

using namespace std::chrono_literals;

constexpr int inputs = 101;
constexpr int width = 1280;

/// Works the window that has the focus, and watches one row of its pixels.
class Probe {
public:
    explicit Probe(int row) : m_row(row) {
        int unused = 0;
        XGetInputFocus(m_client.display, &m_window, &unused);
    }

    void key(KeySym symbol, int type) const {
        XEvent event{.xkey = {.type = type,
                              .window = m_window,
                              .keycode = XKeysymToKeycode(m_client.display, symbol)}};
        XSendEvent(m_client.display, m_window, False, KeyPressMask | KeyReleaseMask, &event);
        XFlush(m_client.display);
    }

    void moveMouse(Vec2 to) const {
        XWarpPointer(m_client.display, None, m_window, 0, 0, 0, 0, static_cast<int>(to.x),
                     static_cast<int>(to.y));
        XFlush(m_client.display);
    }

    /// Waits until the row is still, and then for a random part of a frame. Throws if the input changes
    /// nothing.
    double millisecondsToShow(const std::function<void()>& input) {
        std::string before;
        while (std::exchange(before, pixels()) != before)
            std::this_thread::sleep_for(std::chrono::duration<double>(m_random.between(0.06, 0.08)));
        return 1e3 * wallSecondsOf([&] {
                   const auto deadline = std::chrono::steady_clock::now() + 1s;
                   for (input(); pixels() == before; std::this_thread::sleep_for(100us))
                       if (std::chrono::steady_clock::now() > deadline)
                           throw std::runtime_error("an input changed no pixel");
               });
    }

private:
    std::string pixels() const {
        XImage* image = XGetImage(m_client.display, m_window, 0, m_row, width, 1, AllPlanes, ZPixmap);
        std::string bytes(image->data, image->bytes_per_line);
        XDestroyImage(image);
        return bytes;
    }

    XClient m_client;
    Window m_window = None;
    int m_row;
    Random m_random{1, Stream::Player};
};

struct LatencyDesktop : Desktop {
    LatencyDesktop() { setenv("DISPLAY", environment().at("DISPLAY").c_str(), 1); }
};

void judge(benchmark::State& state, const std::vector<double>& times) {
    const double least = std::ranges::min(times);
    state.counters = {{"least_ms", least}, {"median_ms", medianOf(times)}};
    atMost(state, 2.5, "median_over_least", medianOf(times) / least);
}

/// Left and right in turn. The row is the well's lowest, where the ghost lies.
void key(benchmark::State& state, Arguments command) {
    const LatencyDesktop desktop;
    command.insert(command.end(), {"--window", "1280x720", "--goal", "practice"});
    const GameWindow game(desktop, command);
    Probe probe(655);
    std::vector<double> times;
    while (state.KeepRunning()) {
        const KeySym symbol = times.size() % 2 == 0 ? XK_Left : XK_Right;
        times.push_back(probe.millisecondsToShow([&] { probe.key(symbol, KeyPress); }));
        probe.key(symbol, KeyRelease);
    }
    judge(state, times);
}
BENCHMARK_CAPTURE(key, grid, Arguments{"grid"})->Iterations(inputs);
BENCHMARK_CAPTURE(key, snap, Arguments{"physics", "--style", "snap"})->Iterations(inputs);
BENCHMARK_CAPTURE(key, free, Arguments{"physics", "--style", "free"})->Iterations(inputs);

void drag(benchmark::State& state) {
    const LatencyDesktop desktop;
    const GameWindow game(desktop, {"jigsaw", "--window", "1280x720", "--pieces", "100", "--seed", "1"});
    const Vec2 middle{width / 2.0, 360};
    game.moveMouse(placeOf(game.state(), 0));
    game.press(MouseButton::Left);
    game.moveMouse(middle);
    Probe probe(static_cast<int>(middle.y));
    std::vector<double> times;
    while (state.KeepRunning())
        times.push_back(probe.millisecondsToShow(
            [&] { probe.moveMouse(middle + Vec2{times.size() % 2 == 0 ? 20.0 : -20.0, 0}); }));
    judge(state, times);
}
BENCHMARK(drag)->Iterations(inputs);

} // namespace
} // namespace tumblegrid

int main(int argc, char** argv) try {
    return tumblegrid::runBenchmarks(argc, argv);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
