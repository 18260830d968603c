// Who wins each stage of the tower: the bot three games in four, and a player who only drops, none.
// The counters are the result; the time is that of all the games. TUMBLEGRID_SEEDS plays fewer than 100.

#include "assets/assets.hpp"
#include "libphysics/backends/backends.hpp"
#include "libphysics/scene/file/scene_file.hpp"
#include "tests/benchmarks/targets.hpp"
#include "tests/support/soak/tower_game.hpp"

#include <cstdlib>

namespace tumblegrid::physics {
namespace {

int seedCount() {
    const char* given = std::getenv("TUMBLEGRID_SEEDS"); // NOLINT(concurrency-mt-unsafe): there is one thread
    return given != nullptr ? std::stoi(given) : 100;
}

void playByBot(benchmark::State& state, const PhysicsBoardSettings& settings) {
    const int seeds = seedCount();
    double wins = 0;
    double height = 0;
    double ticks = 0;
    while (state.KeepRunning())
        for (int seed = 1; seed <= seeds; ++seed) {
            const Snapshot last = playTower(settings, seed).last;
            wins += last.ending == Ending::Goal ? 1 : 0;
            height += last.board.tower->reached;
            ticks += last.tally.ticks;
        }
    state.counters = {{"mean_height", height / seeds}, {"mean_seconds", ticks / ticksPerSecond / seeds}};
    if (settings.stage->tower->kind != TowerKind::Climb)
        atLeast(state, 0.75, "share_won", wins / seeds);
}

void playUnsteered(benchmark::State& state, const PhysicsBoardSettings& settings) {
    const int seeds = seedCount();
    double wins = 0;
    while (state.KeepRunning())
        for (int seed = 1; seed <= seeds; ++seed)
            wins += playTower(settings, seed, state.range(0)).last.ending == Ending::Goal ? 1 : 0;
    atMost(state, 0, "wins", wins);
}

void registerStages() {
    const BackendRegistry backends = makeBackends();
    for (const Backend& backend : backends.all())
        for (const std::string& stage :
             backend.dynamics ? assets::list("stages") : std::vector<std::string>{}) {
            const PhysicsBoardSettings settings{.backend = backend, .stage = loadScene(stage, "stages")};
            const std::string name = backend.name + "/" + stage;
            benchmark::RegisterBenchmark(("bot/" + name).c_str(), playByBot, settings)->Iterations(1);
            for (const int pace : unsteeredPaces)
                benchmark::RegisterBenchmark(("unsteered/" + name).c_str(), playUnsteered, settings)
                    ->Arg(pace)
                    ->Iterations(1);
        }
}

} // namespace
} // namespace tumblegrid::physics

int main(int argc, char** argv) {
    tumblegrid::physics::registerStages();
    return tumblegrid::runBenchmarks(argc, argv);
}
