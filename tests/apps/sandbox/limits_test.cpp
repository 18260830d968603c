#include "libphysics/backends/backends.hpp"
#include "libphysics/sandbox/sandbox.hpp"
#include "libphysics/scene/file/scene_file.hpp"
#include "libpuzzle/base/input_error.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace tumblegrid::physics::limits {

/// Links of 0.8 cell in a row to the right, held at the origin, and a ball of mass `load` at the far end.
Scene chain(int links, std::string_view kind, double load = 0.15) {
    return parseScene(fmt::format(R"({{"bodies": [
        {{"name": "r", "capsule": [0.8, 0.2], "repeat": {{"count": {0}, "step": [0.8, 0], "link": {{"kind": "{1}"}}}}}},
        {{"name": "ball", "circle": 0.3, "at": [{2}, 0], "mass": {3}}}], "joints": [
        {{"kind": "{4}", "body": "r.1"}}, {{"kind": "hinge", "body": "ball", "to": "r.{0}"}}]}})",
                                  links, kind, 0.8 * links - 0.4, load, kind == "fixed" ? "fixed" : "hinge"),
                      "chain");
}

/// Where the scene's last body is after that time, in which no joint may come apart and no body be lost.
Vec2 lastPlaceAfter(int seconds, const Scene& scene, const Backend& backend) {
    Sandbox sandbox(scene, backend, scene.settings, 1);
    while (sandbox.ticks() < seconds * ticksPerSecond) {
        sandbox.tick();
        if (const std::string fault = sandbox.fault(); !fault.empty())
            throw InputError(fault);
    }
    EXPECT_EQ(sandbox.world().bodies().size(), scene.bodies.size());
    return sandbox.world().state(sandbox.world().bodies().back()).pose.position;
}

TEST(SceneLimits, AHalfPlaneIsUnderEveryPlaceThatASceneMayUse) {
    Random random(1, Stream::Scatter);
    for (const Backend& backend : makeBackends().dynamic()) {
        for (int trial = 0; trial < 20; ++trial) {
            const Vec2 floor{random.between(-2000, 2000), random.between(-2000, 1990)};
            const Vec2 box{random.between(-2000, 2000), floor.y + 3};
            const std::string text = fmt::format(
                R"({{"bodies": [{{"half-plane": [0, 1], "at": [{}, {}]}}, {{"box": [1, 1], "at": [{}, {}]}}]}})",
                floor.x, floor.y, box.x, box.y);
            EXPECT_NEAR(lastPlaceAfter(2, parseScene(text, "far"), backend).y, floor.y + 0.5, 0.03) << text;
        }
    }
}

TEST(SceneLimits, NothingIsLostInAWideScene) {
    for (const Backend& backend : makeBackends().dynamic()) {
        const auto place = [&](int seconds, const char* text) {
            return lastPlaceAfter(seconds, parseScene(text, "wide"), backend);
        };
        EXPECT_GT(
            place(
                15,
                R"({"bodies": [{"half-plane": [0, 1]}, {"circle": 1, "at": [450, 1], "velocity": [30, 0]}]})")
                .x,
            700);
        EXPECT_GT(place(10, R"({"bodies": [{"chain": [[-9, 0], [2000, 0]]},
            {"box": [1, 1], "at": [0, 0.52], "velocity": [90, 0], "material": {"friction": 0}}]})")
                      .x,
                  880);
        EXPECT_NEAR(
            place(10, R"({"bodies": [{"box": [4, 1], "path": {"travel": [900, 0], "period": 40}}]})").x, 900,
            0.1);
        EXPECT_NEAR(place(4, R"({"bodies": [{"half-plane": [0, 1]}, {"circle": 1990, "at": [0, 1993]}]})").y,
                    1990, 0.03);
    }
}

TEST(SceneLimits, LongAndLoadedChainsHold) {
    for (const Backend& backend : makeBackends().dynamic()) {
        EXPECT_LT(length(lastPlaceAfter(6, chain(200, "hinge"), backend)), 160 * 1.1);
        EXPECT_LT(length(lastPlaceAfter(4, chain(60, "rod"), backend)), 48 * 1.05);
        EXPECT_LT(length(lastPlaceAfter(6, chain(20, "hinge", 90), backend)), 16 * 1.15);
        EXPECT_NEAR(lastPlaceAfter(10, chain(6, "fixed"), backend).y, 0, 0.3);
    }
}

TEST(SceneLimits, AJointThatCannotHoldIsReported) {
    const auto comesApart = testing::ThrowsMessage<InputError>(testing::HasSubstr("come apart"));
    for (const Backend& backend : makeBackends().dynamic()) {
        EXPECT_THAT([&] { lastPlaceAfter(6, chain(20, "hinge", 1e5), backend); }, comesApart);
        EXPECT_THAT([&] { requireSceneHolds(chain(20, "hinge", 1e5), backend, {}); }, comesApart);
        EXPECT_NO_THROW(requireSceneHolds(chain(10, "hinge"), backend, {}));
    }
}

TEST(SceneLimits, AGapThatASceneAsksForIsNoStrain) {
    const Scene pulledIn = parseScene(R"({"bodies": [{"name": "a", "circle": 1, "at": [9, 0]}],
        "joints": [{"kind": "rod", "body": "a", "to-at": [0, 0], "length": 2}]})",
                                      "rod");
    for (const Backend& backend : makeBackends().dynamic()) {
        EXPECT_NEAR(length(lastPlaceAfter(3, pulledIn, backend)), 2, 0.05);
        // The terrain's buggy is put back a wheel at a time.
        for (const Scene& scene : {loadScene("joints", "scenes"), loadScene("terrain", "scenes")}) {
            Sandbox sandbox(scene, backend, scene.settings, 1);
            while (sandbox.ticks() < 1200)
                sandbox.tick();
            EXPECT_EQ(sandbox.world().settings(), scene.settings);
        }
    }
}

} // namespace tumblegrid::physics::limits
