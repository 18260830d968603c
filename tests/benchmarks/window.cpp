// The window's costs against bare SFML's, in processor time, at 1280x720 on a private Xvfb.

#include "apps/blocks/block_options.hpp"
#include "apps/blocks/boards.hpp"
#include "apps/blocks/match_options.hpp"
#include "apps/blocks/screens/play_screen.hpp"
#include "apps/platform/desktop/sfml.hpp"
#include "apps/ui/window/screen_stack.hpp"
#include "tests/support/desktop/desktop.hpp"

#include <benchmark/benchmark.h>
#include <sys/resource.h>

namespace tumblegrid {
namespace {

/// One gradient and 342 textured squares.
void bareFrame(benchmark::State& state) {
    constexpr int side = 34;
    sf::RenderWindow window(desktop::sfml::videoMode({1280, 720}), "Bare");
    sf::Texture texture;
    desktop::sfml::resize(texture, {side, side});
    desktop::sfml::update(texture, std::vector<std::uint8_t>(std::size_t{4} * side * side, 255).data(),
                          {side, side}, {});
    texture.setSmooth(true);
    const std::array<sf::Vertex, 4> gradient{{{{0, 0}, sf::Color::Black},
                                              {{1280, 0}, sf::Color::Black},
                                              {{1280, 720}, sf::Color::Blue},
                                              {{0, 720}, sf::Color::Blue}}};
    sf::VertexArray squares(sf::PrimitiveType::Triangles);
    for (int index = 0; index < 18 * 19; ++index)
        for (const sf::Vector2i corner :
             {sf::Vector2i{0, 0}, {side, 0}, {side, side}, {0, 0}, {side, side}, {0, side}})
            squares.append(
                {sf::Vector2f(corner + sf::Vector2i(334 + index % 18 * side, 37 + index / 18 * side)),
                 sf::Color::White, sf::Vector2f(corner)});
    while (state.KeepRunning()) {
        window.clear();
        window.draw(gradient.data(), gradient.size(), sf::PrimitiveType::TriangleFan);
        window.draw(squares, &texture);
        window.display();
    }
}

/// A tick and a frame of the real screen, with a well as full as it can be while a piece still fits.
void gameFrame(benchmark::State& state, const char* mode, const char* style) {
    const TempFolder folder;
    std::string field;
    for (int row = 0; row < 17; ++row) {
        std::string cells = std::string("IIOOTTTLLJJSSZZIII").replace(row * 5 % 18, 1, ".");
        field += cells + '\n';
    }
    Options options;
    options.mode = mode;
    options.set(settingOf(&BoardChoice::style), style);
    options.set(settingOf(&BoardChoice::clearAt), "100");
    options.set(&blocks::BlockOptions::field, folder.write("field", field).string());
    options.set(&RunOptions::dataDir, folder.path().string());
    options.set(&DisplayOptions::volume, 0);
    Audio audio;
    ScreenStack shell({{}, {}, {folder / "settings.ini", optionsOf({}), options}}, audio,
                      [](const std::string&, bool) {});
    desktop::Window window({{1280, 720}});
    Canvas canvas(window);
    constexpr int framesBeforeLanding = 20;
    std::optional<blocks::PlayScreen> screen;
    for (int frame = 0; state.KeepRunning(); ++frame) {
        if (frame % framesBeforeLanding == 0) {
            state.PauseTiming();
            screen.emplace(shell, Match(blocks::matchSetupOf(options), blocks::makeBoard),
                           blocks::PlayScreen::Launch{options});
            screen->update(0.15); // A free pile settles off the pixels, and is then dearer to draw.
            state.ResumeTiming();
        }
        screen->update(1.0 / ticksPerSecond);
        canvas.begin(shell.theme().background);
        screen->draw(canvas);
        canvas.end();
        window.display();
    }
}

double childSeconds() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/// A whole process that shows one frame and ends.
void startUp(benchmark::State& state, const Arguments& command) {
    const TempFolder home;
    while (state.KeepRunning()) {
        const double before = childSeconds();
        if (Process(command, {{"XDG_CONFIG_HOME", home.path()}, {"XDG_DATA_HOME", home.path()}})
                .wait()
                .status != 0)
            state.SkipWithError("the program failed");
        state.SetIterationTime(childSeconds() - before);
    }
}

void registerWindowBenchmarks() {
    const auto addFrame = [](const char* name, auto... arguments) {
        benchmark::RegisterBenchmark(name, arguments...)
            ->MeasureProcessCPUTime()
            ->Iterations(300)
            ->Unit(benchmark::kMillisecond);
    };
    addFrame("frame/bare", bareFrame);
    addFrame("frame/grid", gameFrame, "grid", "snap");
    addFrame("frame/snap", gameFrame, "physics", "snap");
    addFrame("frame/free", gameFrame, "physics", "free");

    const auto addStart = [](const char* name, const Arguments& command) {
        benchmark::RegisterBenchmark(name, startUp, command)
            ->UseManualTime()
            ->Iterations(10)
            ->Unit(benchmark::kMillisecond);
    };
    addStart("start/bare", {std::filesystem::path(programFile()).replace_filename("bare_window")});
    addStart("start/menu", {programFile(), "--frames", "1"});
    addStart("start/grid", {programFile(), "grid", "--frames", "1"});
    addStart("start/physics", {programFile(), "physics", "--frames", "1"});
}

} // namespace
} // namespace tumblegrid

int main(int argc, char** argv) {
    std::optional<tumblegrid::Desktop> desktop(std::in_place);
    setenv("DISPLAY", desktop->environment().at("DISPLAY").c_str(), 1);
    tumblegrid::registerWindowBenchmarks();
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    desktop.reset();
    std::fflush(stdout);
    std::_Exit(0); // SFML's exit handlers would look for the display that has just gone.
}
