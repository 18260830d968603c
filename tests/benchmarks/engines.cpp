// The cost of World::step on each backend as it is shipped. The two do not do the same work: "bullet" is our
// own planar solver in Bullet's frame, which stops early once it has converged, and "box2d" is stock Box2D at
// a fixed number of iterations. So a pile is timed in motion, where stopping early is no help, as well as at
// rest, and at rest both awake and, as in play, asleep.

#include "libphysics/backends/backends.hpp"
#include "libphysics/scene/file/scene_file.hpp"
#include "libphysics/scene/live_scene.hpp"
#include "tests/benchmarks/targets.hpp"

namespace tumblegrid::physics {
namespace {

constexpr std::string_view crowd = R"({"bodies": [
    {"half-plane": [0, 1]}, {"half-plane": [1, 0], "at": [-3, 0]}, {"half-plane": [-1, 0], "at": [350, 0]},
    {"piece": "TIZLOSJ", "at": [0, 3], "angle": 65,
     "repeat": {"count": 100, "step": [3.5, 0], "rows": 10, "row-step": [0, 4.1]}}]})";

class Run {
public:
    Run(const Scene& scene, const Backend& backend, bool sleeping)
        : m_world(backend, overridden(scene.settings, {.sleeping = sleeping})), m_live(scene, m_world) {}

    /// Gives the processor's time, in microseconds a step.
    double advance(int steps) {
        return 1e6 / steps * cpuSecondsOf([&] {
                   for (int i = 0; i < steps; ++i)
                       m_live.step(m_world);
               });
    }

private:
    World m_world;
    LiveScene m_live;
};

/// The engines take turns, a tenth of a second each, so that a change in the machine's load falls on all
/// alike.
void stepEngines(benchmark::State& state, const Scene& scene, int settlingSteps, bool sleeping = false) {
    constexpr int stepsPerTurn = 12;
    const std::vector<Backend> engines = makeBackends().dynamic();
    std::vector<Run> runs;
    for (const Backend& engine : engines)
        runs.emplace_back(scene, engine, sleeping).advance(settlingSteps);

    std::map<std::string, double> spent;
    while (state.KeepRunning())
        for (std::size_t i = 0; i < runs.size(); ++i)
            spent[engines[i].name] += runs[i].advance(stepsPerTurn);

    for (const auto& [name, microseconds] : spent) {
        state.counters[name + "_us"] = {microseconds, benchmark::Counter::kAvgIterations};
        if (name != "box2d" && spent.contains("box2d"))
            atMost(state, 3, name + "_vs_box2d", microseconds / spent["box2d"]);
    }
}

BENCHMARK_CAPTURE(stepEngines, full_well_awake, loadScene("pile", "scenes"), 1200)->Iterations(300);
BENCHMARK_CAPTURE(stepEngines, full_well_asleep, loadScene("pile", "scenes"), 1200, true)->Iterations(300);
BENCHMARK_CAPTURE(stepEngines, pouring, loadScene("pile", "scenes"), 1)->Iterations(50);
BENCHMARK_CAPTURE(stepEngines, tower, loadScene("tower", "scenes"), 1)->Iterations(100);
BENCHMARK_CAPTURE(stepEngines, joints, loadScene("joints", "scenes"), 1)->Iterations(100);
BENCHMARK_CAPTURE(stepEngines, thousand_pieces, parseScene(crowd, "crowd"), 600)->Iterations(20);

} // namespace
} // namespace tumblegrid::physics

int main(int argc, char** argv) {
    return tumblegrid::runBenchmarks(argc, argv);
}
