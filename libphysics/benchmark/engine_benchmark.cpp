#include "libphysics/benchmark/engine_benchmark.hpp"

#include "libphysics/benchmark/quality.hpp"
#include "libphysics/scene/file/scene_file.hpp"
#include "libpuzzle/base/parallel_for.hpp"

#include <algorithm>
#include <map>
#include <mutex>

namespace tumblegrid::physics {
namespace {

class BenchmarkRunner {
public:
    BenchmarkRunner(const std::vector<Backend>& backends, const BenchmarkSetup& setup)
        : m_setup(setup), m_results{.hasScene = setup.scene.has_value()} {
        for (const Backend& backend : backends)
            m_results.engines.push_back({backend});
        for (EngineFigures& engine : m_results.engines)
            if (engine.backend.dynamics)
                m_measured.push_back(&engine);
    }

    EngineBenchmark run() {
        if (m_measured.empty())
            return m_results;
        // The longest jobs come first, so that the threads end together.
        putSlowestFirst();
        for (EngineFigures* engine : m_measured)
            m_jobs.emplace_back([this, engine] {
                const PileQuality pile = pileQuality(subjectOf(*engine));
                keep(engine->creep, pile.creep);
                keep(engine->restingOverlap, pile.restingOverlap);
                keep(engine->pouringOverlap, pile.pouringOverlap);
            });
        plan(&EngineFigures::tallestStack, tallestStack);
        for (std::size_t scene = 0; scene < timedScenes.size(); ++scene)
            planSettling(timedScenes[scene], m_trials[scene]);
        plan(&EngineFigures::jointStretch, jointStretch);
        plan(&EngineFigures::energyDrift, energyDrift);

        advance(0);
        runJobs();
        for (std::size_t scene = 0; scene < timedScenes.size(); ++scene)
            timeSteps(m_trials[scene], timedScenes[scene].seconds,
                      [scene](EngineFigures& engine) -> auto& { return engine.stepMicroseconds[scene]; });
        if (m_setup.scene) {
            std::vector<Trial> trials = trialsOf(*m_setup.scene, false);
            timeSteps(trials, ownSceneSeconds, &EngineFigures::sceneMicroseconds);
        }
        m_results.interrupted = cancelled();
        return m_results;
    }

private:
    bool cancelled() const { return m_setup.cancelled != nullptr && *m_setup.cancelled; }
    Subject subjectOf(const EngineFigures& engine) const { return {engine.backend, m_setup.cancelled}; }

    void putSlowestFirst() {
        const Scene scene = loadScene("tower", "scenes");
        std::map<const EngineFigures*, double> costs;
        for (const EngineFigures* engine : m_measured) {
            Trial trial(scene, subjectOf(*engine));
            costs[engine] = stepCosts({&trial, 1}, 0.1, m_setup.clock).front();
        }
        std::ranges::sort(m_measured, std::greater(),
                          [&](const EngineFigures* engine) { return costs.at(engine); });
    }

    void keep(std::optional<double>& figure, double value) const {
        if (!cancelled())
            figure = value;
    }

    template <class Measure>
    void plan(std::optional<double> EngineFigures::* figure, Measure measure) {
        for (EngineFigures* engine : m_measured)
            m_jobs.emplace_back([=, this] { keep(engine->*figure, measure(subjectOf(*engine))); });
    }

    /// In the order of m_measured.
    std::vector<Trial> trialsOf(const Scene& scene, bool sleeping) const {
        std::vector<Trial> trials;
        trials.reserve(m_measured.size());
        for (const EngineFigures* engine : m_measured)
            trials.emplace_back(scene, subjectOf(*engine), sleeping);
        return trials;
    }

    void planSettling(const TimedScene& timed, std::vector<Trial>& trials) {
        trials = trialsOf(loadScene(timed.scene, "scenes"), timed.sleeping);
        if (timed.from > 0)
            for (Trial& trial : trials)
                m_jobs.emplace_back([&trial, &timed] { trial.run(timed.from); });
    }

    /// Keeps the cost of each trial's step in the figure that `figureOf` picks from its engine.
    template <class Pick>
    void timeSteps(std::vector<Trial>& trials, double seconds, Pick figureOf) {
        const std::vector<double> costs = stepCosts(trials, seconds, m_setup.clock);
        for (std::size_t i = 0; i < costs.size(); ++i)
            keep(std::invoke(figureOf, *m_measured[i]), costs[i]);
        advance(1);
    }

    void runJobs() {
        parallelFor(m_jobs.size(), m_setup.threads, [&](std::size_t job) {
            if (cancelled())
                return;
            m_jobs[job]();
            advance(1);
        });
    }

    void advance(int finished) {
        const std::scoped_lock lock(m_reporting);
        m_finished += finished;
        if (m_setup.progress && !cancelled())
            m_setup.progress(m_finished,
                             static_cast<int>(m_jobs.size() + timedScenes.size()) + (m_setup.scene ? 1 : 0));
    }

    const BenchmarkSetup& m_setup;
    EngineBenchmark m_results;
    std::vector<EngineFigures*> m_measured;
    std::array<std::vector<Trial>, timedScenes.size()> m_trials; ///< In the order of m_measured.
    std::vector<std::function<void()>> m_jobs;
    std::mutex m_reporting;
    int m_finished = 0;
};

} // namespace

EngineBenchmark runBenchmark(const std::vector<Backend>& backends, const BenchmarkSetup& setup) {
    return BenchmarkRunner(backends, setup).run();
}

} // namespace tumblegrid::physics
