// The cost of World::step on each backend, measured as `tumblegrid engines` does, and in a far larger heap.

#include "apps/platform/system/process.hpp"
#include "libphysics/backends/backends.hpp"
#include "libphysics/benchmark/engine_benchmark.hpp"
#include "libphysics/benchmark/trial.hpp"
#include "libphysics/scene/file/scene_file.hpp"
#include "tests/benchmarks/targets.hpp"

#include <map>

namespace tumblegrid::physics {
namespace {

constexpr std::string_view crowd = R"({"bodies": [
    {"half-plane": [0, 1]}, {"half-plane": [1, 0], "at": [-3, 0]}, {"half-plane": [-1, 0], "at": [350, 0]},
    {"piece": "TIZLOSJ", "at": [0, 3], "angle": 65,
     "repeat": {"count": 100, "step": [3.5, 0], "rows": 10, "row-step": [0, 4.1]}}]})";

void stepEngines(benchmark::State& state, const Scene& scene, const TimedScene& timed) {
    const std::vector<Backend> engines = makeBackends().dynamic();
    std::vector<Trial> trials;
    for (const Backend& engine : engines)
        trials.emplace_back(scene, Subject{engine}, timed.sleeping).run(timed.from);

    std::map<std::string, double> spent;
    while (state.KeepRunning()) {
        const std::vector<double> costs = stepCosts(trials, timed.seconds, threadSeconds);
        for (std::size_t i = 0; i < costs.size(); ++i)
            state.counters[engines[i].name + "_us"] = spent[engines[i].name] = costs[i];
    }
    if (spent.contains("bullet") && spent.contains("box2d"))
        atMost(state, 3, "bullet_vs_box2d", spent["bullet"] / spent["box2d"]);
}

void stepScene(benchmark::State& state, const TimedScene& timed) {
    stepEngines(state, loadScene(timed.scene, "scenes"), timed);
}

[[maybe_unused]] const bool scenesRegistered = [] {
    for (const TimedScene& timed : timedScenes)
        benchmark::RegisterBenchmark(("stepEngines/" + std::string(timed.key)).c_str(), stepScene, timed)
            ->Iterations(1);
    return true;
}();
BENCHMARK_CAPTURE(stepEngines, thousand_pieces, parseScene(crowd, "crowd"),
                  TimedScene{.from = 5, .seconds = 2})
    ->Iterations(1);

} // namespace
} // namespace tumblegrid::physics

int main(int argc, char** argv) {
    return tumblegrid::runBenchmarks(argc, argv);
}
