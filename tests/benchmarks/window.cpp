// The window's costs against bare SFML's, in processor time, at 1280x720 on a private Xvfb.

#include "apps/blocks/play/play_screen.hpp"
#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/setup/match_options.hpp"
#include "apps/platform/desktop/sfml.hpp"
#include "apps/ui/window/screen_stack.hpp"
#include "tests/benchmarks/targets.hpp"
#include "tests/support/desktop/desktop.hpp"

#include <nlohmann/json.hpp>
#include <sys/resource.h>

namespace tumblegrid {
namespace {

constexpr int framesPerTurn = 20;

/// A background, and a textured square for each cell of each well, drawn in the cheapest way.
struct BareScene {
    int wells = 1;
    int side = 33;
    bool smooth = false; ///< Blended and filtered, as squares that lie off the pixels must be.
};

class BareFrames {
public:
    explicit BareFrames(const BareScene& scene) {
        const int side = scene.side;
        const sf::Vector2u size(sf::Vector2i(side, side));
        desktop::sfml::resize(m_texture, size);
        desktop::sfml::update(m_texture, std::vector<std::uint8_t>(std::size_t{4} * side * side, 255).data(),
                              size, {});
        m_texture.setSmooth(scene.smooth);
        m_states.texture = &m_texture;
        m_states.blendMode = scene.smooth ? sf::BlendAlpha : sf::BlendNone;
        const int columns = 18 * scene.wells;
        for (int index = 0; index < columns * 19; ++index)
            for (const sf::Vector2i corner :
                 {sf::Vector2i{0, 0}, {side, 0}, {side, side}, {0, 0}, {side, side}, {0, side}})
                m_squares.append(
                    {sf::Vector2f(corner + sf::Vector2i(index % columns, index / columns) * side),
                     sf::Color::White, sf::Vector2f(corner)});
    }

    enum class Background { Gradient, Plain };

    void show(Background background) {
        const std::array<sf::Vertex, 4> gradient{{{{0, 0}, sf::Color::Black},
                                                  {{1280, 0}, sf::Color::Black},
                                                  {{1280, 720}, sf::Color::Blue},
                                                  {{0, 720}, sf::Color::Blue}}};
        if (background == Background::Gradient)
            m_window.draw(gradient.data(), gradient.size(), sf::PrimitiveType::TriangleFan, sf::BlendNone);
        else
            m_window.clear();
        m_window.draw(m_squares, m_states);
        m_window.display();
    }

private:
    sf::RenderWindow m_window{desktop::sfml::videoMode({1280, 720}), "Bare"};
    sf::Texture m_texture;
    sf::RenderStates m_states;
    sf::VertexArray m_squares{sf::PrimitiveType::Triangles};
};

struct GameScene {
    const char* mode = "grid";
    const char* style = "snap";
    bool clears = false;
};

/// A well as full as it can be while a piece still fits. For a clear, an upright I goes into its top four
/// rows.
Options optionsFor(const GameScene& scene, const TempFolder& folder) {
    std::string field;
    for (int row = scene.clears ? 3 : 0; row < 17; ++row) {
        const int gap = scene.clears && row < 7 ? 9 : row * 5 % 18;
        field += std::string("IIOOTTTLLJJSSZZIII").replace(gap, 1, ".") + '\n';
    }
    Options options;
    options.mode = scene.mode;
    options.set(settingOf(&BoardChoice::style), scene.style);
    options.set(settingOf(&BoardChoice::clearAt), "100");
    options.set(&blocks::StartOptions::field, folder.write("field", field).string());
    options.set(&RunOptions::dataDir, folder.path().string());
    options.set(&DisplayOptions::volume, 0);
    if (scene.clears) {
        options.set(&blocks::StartOptions::queue, "IOO");
        options.set(&blocks::BlockOptions::script,
                    folder.write("script", "0 press soft\n6 release soft\n6 tap cw\n8 tap hard\n").string());
    }
    return options;
}

/// A tick and a frame of the real screen. It takes turns with the bare one, so that a change in the machine's
/// load falls on both alike.
void frame(benchmark::State& state, const GameScene& scene, const BareScene& bareScene) {
    const TempFolder folder;
    const Options options = optionsFor(scene, folder);
    Audio audio;
    ScreenStack shell({{}, {}, {folder / "settings.ini", optionsOf({}), options}}, audio,
                      [](const std::string&, bool) {});
    desktop::Window window({.size = {1280, 720}});
    Canvas canvas(window);
    std::optional<blocks::PlayScreen> screen;
    const auto showGame = [&] {
        screen->update(1.0 / ticksPerSecond);
        canvas.begin(shell.theme());
        Ui ui{canvas, shell.theme(), screen->controls(), shell};
        ui.controls.clear();
        screen->draw(ui);
        canvas.end();
        window.display();
    };
    BareFrames bare(bareScene);
    const auto millisecondsOf = [](auto show) {
        show(); // Changing from one window to the other is no part of a frame.
        return 1e3 / framesPerTurn * cpuSecondsOf([&] {
                   for (int count = 0; count < framesPerTurn; ++count)
                       show();
               });
    };

    std::vector<double> gameTimes;
    std::vector<double> bareTimes;
    std::vector<double> plainTimes;
    while (state.KeepRunning()) {
        screen.emplace(shell, Match(blocks::matchSetupOf(options), blocks::makeBoard),
                       blocks::PlayScreen::Launch{{}, options});
        showGame();
        // Up to the drop. A free pile has by then settled off the pixels.
        screen->update(8.0 / ticksPerSecond);
        gameTimes.push_back(millisecondsOf(showGame));
        bareTimes.push_back(millisecondsOf([&] { bare.show(BareFrames::Background::Gradient); }));
        plainTimes.push_back(millisecondsOf([&] { bare.show(BareFrames::Background::Plain); }));
    }
    if (scene.clears)
        require(state, nlohmann::json::parse(screen->summary())["lines"] == 4, "the scene clears four rows");
    state.counters = {{"game_ms", medianOf(gameTimes)}, {"bare_ms", medianOf(bareTimes)}};
    state.counters["times_plain"] = medianOf(gameTimes) / medianOf(plainTimes);
    atMost(state, 1.5, "times_bare", medianOf(gameTimes) / medianOf(bareTimes));
}

double childSeconds() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/// Of a whole process that shows one frame and ends.
double launchMilliseconds(const Arguments& command, const TempFolder& home) {
    const double before = childSeconds();
    const Exit exit =
        Process(command, {{"XDG_CONFIG_HOME", home.path()}, {"XDG_DATA_HOME", home.path()}}).wait();
    if (exit.status != 0)
        throw std::runtime_error(command.front() + " failed: " + exit.err);
    return 1e3 * (childSeconds() - before);
}

void start(benchmark::State& state, Arguments command) {
    command.insert(command.begin(), programFile());
    command.insert(command.end(), {"--frames", "1", "--window", "1280x720"});
    const Arguments bare{std::filesystem::path(programFile()).replace_filename("bare_window")};
    const TempFolder home;
    std::vector<double> gameTimes;
    std::vector<double> bareTimes;
    while (state.KeepRunning()) {
        gameTimes.push_back(launchMilliseconds(command, home));
        bareTimes.push_back(launchMilliseconds(bare, home));
    }
    state.counters = {{"game_ms", medianOf(gameTimes)}, {"bare_ms", medianOf(bareTimes)}};
    atMost(state, 1.5, "times_bare", medianOf(gameTimes) / medianOf(bareTimes));
}

BENCHMARK_CAPTURE(frame, grid, GameScene{}, BareScene{})->Iterations(11);
BENCHMARK_CAPTURE(frame, four_rows, GameScene{.clears = true}, BareScene{})->Iterations(11);
BENCHMARK_CAPTURE(frame, snap, GameScene{.mode = "physics"}, BareScene{})->Iterations(11);
BENCHMARK_CAPTURE(frame, free, GameScene{"physics", "free"}, BareScene{.smooth = true})->Iterations(11);
BENCHMARK_CAPTURE(frame, compare, GameScene{.mode = "compare"}, BareScene{.wells = 2, .side = 26})
    ->Iterations(11);
BENCHMARK_CAPTURE(start, menu, Arguments{})->Iterations(11);
BENCHMARK_CAPTURE(start, grid, Arguments{"grid"})->Iterations(11);
BENCHMARK_CAPTURE(start, physics, Arguments{"physics"})->Iterations(11);

} // namespace
} // namespace tumblegrid

int main(int argc, char** argv) try {
    std::optional<tumblegrid::Desktop> desktop(std::in_place);
    setenv("DISPLAY", desktop->environment().at("DISPLAY").c_str(), 1);
    const int status = tumblegrid::runBenchmarks(argc, argv);
    desktop.reset();
    std::fflush(stdout);
    std::_Exit(status); // SFML's exit handlers would look for the display that has just gone.
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
