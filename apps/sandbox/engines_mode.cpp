#include "apps/sandbox/engines_mode.hpp"

#include "apps/options/common_options.hpp"
#include "apps/options/folders.hpp"
#include "apps/platform/system/process.hpp"
#include "apps/platform/system/progress_bar.hpp"
#include "apps/platform/system/write_file.hpp"
#include "libphysics/backends/backends.hpp"
#include "libphysics/benchmark/benchmark_report.hpp"
#include "libphysics/scene/file/scene_file.hpp"

#include <nlohmann/json.hpp>

namespace tumblegrid::sandbox {
namespace {

physics::EngineBenchmark runWithProgressBar(const BenchmarkOptions& asked,
                                            const std::atomic<bool>& interrupted) {
    std::optional<physics::Scene> scene;
    if (!asked.scene.empty())
        scene = physics::loadScene(asked.scene, "scenes");
    const physics::BackendRegistry backends = physics::makeBackends();
    const ProgressBar bar("trials");
    return physics::runBenchmark(asked.backend.empty() ? backends.all()
                                                       : std::vector{backends.named(asked.backend)},
                                 {.clock = threadSeconds,
                                  .threads = processorCount(),
                                  .progress = std::cref(bar),
                                  .cancelled = &interrupted,
                                  .scene = std::move(scene)});
}

} // namespace

// clang-format off
const SettingGroup& BenchmarkOptions::settings() {
    using S = BenchmarkOptions;
    static const auto group = SettingGroup::of<S>("Engines", {
        {&S::backend, {.name = "backend", .value = EngineOptions::names(), .help = "Measure only this engine", .usual = "all of them"}},
        {&S::scene, {.name = "scene", .value = ValueSpec::file(), .help = "Time a scene of your own too"}},
        {&S::chart, {.name = "chart", .value = ValueSpec::output(".svg", "FILE.svg"), .help = "Draw the figures as bars"}}});
    return group;
}
// clang-format on

Report runEngines(const Options& options, const std::atomic<bool>& interrupted) {
    auto asked = options.as<BenchmarkOptions>();
    if (!asked.scene.empty())
        asked.scene = Folders::of(options).sceneSource(asked.scene);
    const physics::EngineBenchmark results = runWithProgressBar(asked, interrupted);
    Report report{benchmarkJson(results).dump(), benchmarkText(results)};
    try {
        if (!asked.chart.empty())
            writeAtomically(asked.chart, benchmarkChart(results));
    } catch (const std::runtime_error& error) {
        report.failure = error.what();
    }
    return report;
}

} // namespace tumblegrid::sandbox
