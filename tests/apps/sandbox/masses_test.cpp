#include "libphysics/backends/backends.hpp"
#include "libphysics/sandbox/sandboxes.hpp"
#include "libphysics/scene/file/scene_file.hpp"
#include "libpuzzle/base/input_error.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace tumblegrid::physics::masses {

using testing::HasSubstr;

/// A box of that mass, `gap` above a column of boxes of mass 1.
Scene loaded(int boxes, double mass, double gap = 0) {
    return parseScene(fmt::format(R"({{"bodies": [{{"half-plane": [0, 1]}},
        {{"name": "low", "box": [1, 1], "at": [0, 0.52], "repeat": {{"count": {}, "step": [0, 1.02]}}}},
        {{"box": [1, 1], "at": [0, {}], "mass": {}}}]}})",
                                  boxes, 0.52 + 1.02 * boxes + gap, mass),
                      "load");
}

Sandbox after(int ticks, const Scene& scene, const Backend& backend) {
    Sandbox sandbox(scene, backend, scene.settings, 1);
    while (sandbox.ticks() < ticks && sandbox.fault().empty())
        sandbox.tick();
    return sandbox;
}

double heightOfLast(const Sandbox& sandbox) {
    return sandbox.world().state(sandbox.world().bodies().back()).pose.position.y;
}

TEST(Masses, ABoxBearsAThousandTimesItsMass) {
    for (const Backend& backend : makeBackends().dynamic()) {
        const Sandbox sandbox = after(300, loaded(1, 1000), backend);
        EXPECT_EQ(sandbox.fault(), "") << backend.name;
        EXPECT_NEAR(heightOfLast(sandbox), 1.53, 0.03) << backend.name;
    }
}

TEST(Masses, AnyLoadStandsOrIsReported) {
    Random random(1, Stream::Scatter);
    for (const Backend& backend : makeBackends().dynamic())
        for (int trial = 0; trial < 24; ++trial) {
            const int boxes = 1 + trial % 4;
            const double mass = std::pow(10, random.between(0, 5));
            SCOPED_TRACE(fmt::format("{} on {} boxes, on {}", mass, boxes, backend.name));
            const Sandbox sandbox = after(240, loaded(boxes, mass), backend);
            if (sandbox.fault().empty())
                EXPECT_GT(heightOfLast(sandbox), boxes + 0.4);
            else
                EXPECT_GT(mass, 1000) << sandbox.fault();
        }
}

TEST(Masses, ACrushNamesTheBodyAndTheEngineOfEachSide) {
    for (const Backend& backend : makeBackends().dynamic())
        for (const Scene& scene : {loaded(1, 1e5), loaded(1, 1e4, 6)}) {
            Sandboxes sides(scene, std::vector{backend, backend}, scene.settings, 1);
            for (int tick = 0; tick < 90; ++tick)
                sides.tick();
            for (const int side : {0, 1})
                EXPECT_THAT(sides.fault(side),
                            testing::ContainsRegex("on " + backend.title +
                                                   ", the body 'low.*' of mass 1 is being crushed"));
            EXPECT_THAT([&] { requireSceneHolds(scene, backend, {}); },
                        testing::ThrowsMessage<InputError>(HasSubstr("beyond the engine")));
        }
}

TEST(Masses, AHeavyBodyThatOnlyKnocksOrStartsInsideALightOneIsNoFault) {
    for (const Backend& backend : makeBackends().dynamic())
        for (const char* heavy : {R"("at": [-5, 0], "velocity": [60, 0])", R"("at": [-0.6, 0])"}) {
            const Scene scene = parseScene(fmt::format(R"({{"settings": {{"gravity": 0}},
                "bodies": [{{"box": [1, 1]}}, {{"circle": 1, "mass": 50000, {}}}]}})",
                                                       heavy),
                                           "knock");
            EXPECT_EQ(after(60, scene, backend).fault(), "") << backend.name << heavy;
        }
}

TEST(Masses, TheWreckingBallIsNoFault) {
    for (const Backend& backend : makeBackends().dynamic())
        EXPECT_EQ(after(420, loadScene("tower", "scenes"), backend).fault(), "") << backend.name;
}

TEST(Masses, TwoLikeBodiesAtOnePlacePart) {
    for (const Backend& backend : makeBackends().dynamic())
        for (const char* shape : {R"("box": [1, 1])", R"("circle": 0.5)", R"("capsule": [2, 1])"}) {
            const Scene scene = parseScene(fmt::format(R"({{"settings": {{"gravity": 0}},
                "bodies": [{{{0}, "at": [2, 3]}}, {{{0}, "at": [2, 3]}}]}})",
                                                       shape),
                                           "twins");
            const Sandbox sandbox = after(120, scene, backend);
            const World& world = sandbox.world();
            EXPECT_GT(distance(world.centreOfMass(world.bodies()[0]), world.centreOfMass(world.bodies()[1])),
                      0.9)
                << backend.name << shape;
        }
}

} // namespace tumblegrid::physics::masses
