#include "libphysics/backends/backends.hpp"
#include "libphysics/benchmark/benchmark_report.hpp"
#include "libphysics/benchmark/quality.hpp"
#include "libphysics/scene/file/scene_file.hpp"
#include "libphysics/world/engine.hpp"
#include "libpuzzle/base/lines.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace tumblegrid::physics {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// Cells a second, for a body at a place.
using Drift = std::function<Vec2(Vec2)>;

/// Knows nothing of gravity, contacts or joints, so each of its faults has a known size.
class DriftingEngine final : public Engine {
public:
    DriftingEngine(Drift drift, std::function<void()> onStep)
        : m_drift(std::move(drift)), m_onStep(std::move(onStep)) {}

    void configure(const WorldSettings& settings) override { m_seconds = settings.stepSeconds(); }
    void add(const BodyRecord& body) override {
        if (!body.isDynamic())
            m_scenery.push_back(&body);
    }
    void remove(const BodyRecord& body) override { std::erase(m_scenery, &body); }
    void syncFrame(const BodyRecord& /*body*/) override {}
    void syncVelocity(const BodyRecord& /*body*/) override {}
    void step() override { m_onStep(); }
    BodyState read(const BodyRecord& body) const override {
        return {coasted(body.frame, {m_drift(body.frame.position)}, m_seconds), {}, true};
    }
    void findNear(const Rect& /*region*/, BodyList& found) const override {
        found.insert(found.end(), m_scenery.begin(), m_scenery.end());
    }

private:
    Drift m_drift;
    std::function<void()> m_onStep;
    double m_seconds = 0;
    std::vector<const BodyRecord*> m_scenery;
};

Backend drifting(const Drift& drift, const std::function<void()>& onStep = [] {}) {
    return {
        .name = "drifter", .title = "Drifter <&>", .version = "1.2.3", .dynamics = true, .makeEngine = [=] {
            return std::make_unique<DriftingEngine>(drift, onStep);
        }};
}

Drift sinking(double speed) {
    return [speed](Vec2) { return Vec2{0, -speed}; };
}

const Backend detector{.name = "detector", .title = "Detector"};

/// Each of its steps takes that long by `now`.
Backend costing(double seconds, double& now) {
    return drifting(sinking(0), [seconds, &now] { now += seconds; });
}

EngineBenchmark madeUpBenchmark() {
    EngineFigures figures{drifting(sinking(0)), {12345.6, 2, 3, 4, 5}, 0.25, 0.01, 0.125, 17, 0.5, -40};
    figures.backend.limitations = {{Capability::StillColumns, "It wobbles."}};
    EngineBenchmark results{{figures, figures, figures, figures, {detector}}};
    results.engines[1].energyDrift = 10;
    return results;
}

} // namespace

TEST(EngineBenchmark, FindsTheFaultsOfAnEngineThatSinks) {
    constexpr double speed = 0.03;
    thread_local double now = 0;
    std::vector<std::pair<int, int>> told;
    const EngineBenchmark results =
        runBenchmark({detector, drifting(sinking(speed), [] { now += 7e-6; })},
                     {.clock = [] { return now; },
                      .threads = 2,
                      .progress = [&](int done, int total) { told.emplace_back(done, total); },
                      .scene = loadScene("joints", "scenes")});
    EXPECT_FALSE(results.interrupted);
    EXPECT_EQ(results.engines.at(0).creep, std::nullopt);

    const EngineFigures& figures = results.engines.at(1);
    EXPECT_NEAR(figures.creep.value(), 60 * speed, 1e-6);
    EXPECT_LT(figures.pouringOverlap.value(), 0.03) << "the pile starts over a cell above its floor";
    EXPECT_GT(figures.restingOverlap.value(), 0.3);
    EXPECT_EQ(figures.tallestStack, tallestStackTried);
    EXPECT_NEAR(figures.jointStretch.value(), 10 * speed, 1e-6);
    EXPECT_NEAR(figures.energyDrift.value(), -100 * 10 * speed / 5, 1e-6);
    EXPECT_THAT(figures.stepMicroseconds, testing::Each(testing::Optional(testing::DoubleNear(7, 1e-6))));
    EXPECT_NEAR(figures.sceneMicroseconds.value(), 7, 1e-6);

    ASSERT_EQ(std::ssize(told), told.back().second + 1);
    for (int i = 0; i < std::ssize(told); ++i)
        EXPECT_EQ(told[i].first, i);
}

TEST(EngineBenchmark, TheTallestStackIsTheLastWhoseTopStays) {
    EXPECT_EQ(tallestStack({drifting([](Vec2 at) { return Vec2{at.y > 11 ? 5.0 : 0, 0}; })}), 11);
    EXPECT_EQ(tallestStack({drifting(sinking(5))}), 0);
}

TEST(EngineBenchmark, EnginesTakeTurnsAndEachIsChargedForItsOwnSteps) {
    double now = 0;
    const Scene scene = parseScene(R"({"bodies": [{"circle": 1}]})", "test");
    std::vector<Trial> trials;
    trials.emplace_back(scene, Subject{costing(2e-6, now)});
    trials.emplace_back(scene, Subject{costing(30e-6, now)});
    int readings = 0;
    const std::vector<double> costs = stepCosts(trials, 1, [&] {
        ++readings;
        return now;
    });
    EXPECT_THAT(costs, ElementsAre(testing::DoubleNear(2, 1e-6), testing::DoubleNear(30, 1e-6)));
    EXPECT_EQ(readings, 2 * 2 * 10);
}

TEST(EngineBenchmark, ACancelledOneStopsAtOnceAndKeepsNoHalfMadeFigure) {
    std::atomic<bool> cancelled = false;
    int steps = 0;
    const EngineBenchmark results = runBenchmark({drifting(sinking(1), [&] { cancelled = ++steps >= 100; })},
                                                 {.clock = [] { return 0.0; }, .cancelled = &cancelled});
    EXPECT_EQ(steps, 100);
    EXPECT_EQ(results.engines.at(0).creep, std::nullopt);
    EXPECT_EQ(results.engines.at(0).stepMicroseconds[0], std::nullopt);
    EXPECT_THAT(benchmarkText(results), HasSubstr("Interrupted"));
}

TEST(EngineBenchmark, RealEnginesGiveTheSameFiguresAgain) {
    for (const Backend& backend : makeBackends().dynamic()) {
        const double drift = energyDrift({backend});
        EXPECT_LT(std::abs(drift), 90) << backend.name;
        EXPECT_EQ(energyDrift({backend}), drift) << backend.name;
    }
}

TEST(BenchmarkReport, TheJsonHasEveryKeyAndNullForWhatWasNotMeasured) {
    const nlohmann::ordered_json engines = benchmarkJson(madeUpBenchmark())["engines"];
    EXPECT_EQ(engines.at(0).dump(),
              R"({"name":"drifter","title":"Drifter <&>","version":"1.2.3","features":["queries","triggers",)"
              R"("dynamics","contacts","joints","sleeping"],"shortfalls":["It wobbles."],)"
              R"("step_microseconds":{"pile":12345.6,"asleep":2.0,)"
              R"("pouring":3.0,"tower":4.0,"joints":5.0},"creep":0.25,"penetration":0.01,)"
              R"("impact_penetration":0.125,"tallest_stack":17,"joint_stretch":0.5,"energy_drift":-40.0})");
    EXPECT_TRUE(engines.at(4).at("creep").is_null());
    EXPECT_TRUE(engines.at(4).at("step_microseconds").at("pile").is_null());
}

TEST(BenchmarkReport, TheTableOfFiveBackendsFitsAHundredColumns) {
    const std::string text = benchmarkText(madeUpBenchmark());
    for (const std::string_view line : wordsOf(text, "\n"))
        EXPECT_LE(line.size(), 100U) << line;
    EXPECT_THAT(text, testing::ContainsRegex("Energy drift, % +-40.0 +10.0 +-40.0 +-40.0 +-\n"));
    EXPECT_THAT(text, HasSubstr("It wobbles."));
    EXPECT_THAT(text, testing::ContainsRegex("\nCreep +the furthest"));
}

TEST(BenchmarkReport, TheChartHasBarsToScaleForThoseWithDynamics) {
    const std::string chart = benchmarkChart(madeUpBenchmark());
    EXPECT_THAT(chart, HasSubstr("Drifter &#60;&#38;&#62; 1.2.3"));
    EXPECT_THAT(chart, Not(HasSubstr("Detector")));
    EXPECT_THAT(chart, testing::ContainsRegex("points=\"630.0,\\w+\\.\\w+ 692.5,"))
        << "a quarter of the longest";
}

} // namespace tumblegrid::physics
