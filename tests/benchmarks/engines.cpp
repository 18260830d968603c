// The cost of World::step on each backend, measured as `tumblegrid engines` does, and in a far larger heap.

#include "apps/platform/system/process.hpp"
#include "libphysics/backends/backends.hpp"
#include "libphysics/benchmark/engine_benchmark.hpp"
#include "libphysics/benchmark/trial.hpp"
#include "libphysics/sandbox/sandbox.hpp"
#include "libphysics/scene/file/scene_file.hpp"
#include "tests/benchmarks/targets.hpp"

#include <fmt/format.h>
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

/// Stacks of ten boxes, side by side.
Scene stacksOf(int bodies) {
    return parseScene(fmt::format(R"({{"bodies": [{{"half-plane": [0, 1]}}, {{"box": [1, 1], "at": [{}, 0.55],
        "repeat": {{"count": {}, "step": [1.5, 0], "rows": 10, "row-step": [0, 1.05]}}}}]}})",
                                  -0.075 * bodies, bodies / 10),
                      "stacks");
}

/// Whole ticks of a sandbox in which nothing may sleep. The small scene takes turns with the large one.
void tenTimesTheBodies(benchmark::State& state, const Backend& engine) {
    constexpr int ticks = 120;
    const Scene few = stacksOf(500);
    const Scene many = stacksOf(4990); // With the ground, one more stack would pass the limit of 5,000.
    std::vector<double> ratios;
    std::vector<double> shares;
    const auto secondsOf = [&](const Scene& scene) {
        Sandbox sandbox(scene, engine, overridden(scene.settings, {.sleeping = false}), 1);
        const double seconds = wallSecondsOf([&] {
            for (int tick = 0; tick < ticks; ++tick)
                sandbox.tick();
        });
        require(state, sandbox.world().bodies().size() == scene.bodies.size(), "no body is lost");
        if (&scene == &many)
            shares.push_back(1 -
                             std::chrono::duration<double>(sandbox.world().engineTime()).count() / seconds);
        return seconds;
    };
    while (state.KeepRunning()) {
        const double small = medianOf({secondsOf(few), secondsOf(few), secondsOf(few)});
        const double large = secondsOf(many);
        ratios.push_back(large / small);
        state.counters["tick_ms"] = 1e3 * large / ticks;
    }
    atMost(state, 12, "over_500", medianOf(ratios));
    atMost(state, 0.2, "own_share", medianOf(shares));
}

[[maybe_unused]] const bool scenesRegistered = [] {
    for (const TimedScene& timed : timedScenes)
        benchmark::RegisterBenchmark(("stepEngines/" + std::string(timed.key)).c_str(), stepScene, timed)
            ->Iterations(1);
    for (const Backend& engine : makeBackends().dynamic())
        benchmark::RegisterBenchmark(("tenTimesTheBodies/" + engine.name).c_str(), tenTimesTheBodies, engine)
            ->Iterations(5);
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
