#include "tests/libphysics/world/world_fixture.hpp"

#include "apps/sandbox/controller.hpp"
#include "apps/sandbox/summary.hpp"
#include "libphysics/benchmark/quality.hpp"
#include "libphysics/scene/file/scene_file.hpp"

#include <future>

namespace tumblegrid::physics {
namespace {

using namespace tumblegrid::sandbox;

INSTANTIATE_TEST_SUITE_P(World, AnyEngine, testing::ValuesIn(makeBackends().dynamic()), backendName);
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(AnyEngine);

Sandbox started(const Scene& scene, const Backend& backend) {
    return {scene, backend, scene.settings, 1};
}

Sandbox opened(std::string_view name, const Backend& backend) {
    return started(loadScene(name, "scenes"), backend);
}

Sandboxes plankOnFloor(const Backend& backend) {
    const Scene scene = parseScene(R"({"bodies": [{"half-plane": [0, 1]},
        {"name": "plank", "box": [4, 1], "at": [0, 0.515]},
        {"name": "post", "kind": "static", "box": [1, 4], "at": [-6, 2]}]})",
                                   "test");
    return {scene, std::vector{backend}, scene.settings, 1};
}

void play(auto& sandbox, double seconds) {
    for (long i = std::lround(seconds * ticksPerSecond); i > 0; --i)
        sandbox.tick();
}

BodyId named(const Sandbox& sandbox, std::string_view name) {
    for (const BodyId body : sandbox.world().bodies())
        if (sandbox.actor(body).look.name == name)
            return body;
    return {};
}

Vec2 placeOf(const Sandbox& sandbox, std::string_view name) {
    return sandbox.world().state(named(sandbox, name)).pose.position;
}

std::vector<Pose> posesOf(const World& world) {
    std::vector<Pose> poses;
    for (const BodyId body : world.bodies())
        poses.push_back(world.state(body).pose);
    return poses;
}

/// The pile, with its pieces at other angles for each seed but 0.
Scene pileVariant(int seed) {
    Scene scene = loadScene("pile", "scenes");
    Random random(seed, Stream::Scatter);
    for (SceneBody& body : scene.bodies)
        if (seed > 0 && body.piece != 0)
            body.def.pose.angle += random.below(2) * 2 * quarterTurn + random.between(-0.1, 0.1);
    return scene;
}

} // namespace

TEST_P(AnyEngine, EveryShippedSceneIsFiniteAndRepeatableOnTwoThreads) {
    for (const std::string& name : sceneNames()) {
        const auto finish = [&] {
            Sandbox sandbox = opened(name, GetParam());
            EXPECT_LT(deepestOverlap(sandbox.world()), 0.03)
                << name << " starts with bodies inside each other";
            play(sandbox, 10);
            EXPECT_EQ(sandbox.world().bodies().size(), sandbox.scene().bodies.size()) << name;
            return posesOf(sandbox.world());
        };
        auto other = std::async(std::launch::async, finish);
        const std::vector<Pose> poses = finish();
        EXPECT_TRUE(poses == other.get()) << name;
        for (const Pose& pose : poses)
            ASSERT_TRUE(length(pose.position) < 60 && std::isfinite(pose.angle)) << name;
    }
}

TEST_P(AnyEngine, SeventyPiecesFallAsleepWithoutSinkingIn) {
    for (int seed = 0; seed < 5; ++seed) {
        Sandbox sandbox = started(pileVariant(seed), GetParam());
        play(sandbox, 10);
        EXPECT_EQ(countBodies(sandbox.world()).dynamic, 70);
        EXPECT_TRUE(sandbox.isStill()) << seed;
        EXPECT_LT(deepestOverlap(sandbox.world()), 0.02) << seed;
    }
}

TEST_P(AnyEngine, APileThatMayNotSleepDoesNotCreep) {
    const PileQuality pile = pileQuality({GetParam()});
    EXPECT_LT(pile.creep, 0.01);
    EXPECT_LT(pile.restingOverlap, 0.02);
}

TEST_P(AnyEngine, TheTowerStandsUntilItsLatchBreaks) {
    Sandbox sandbox = opened("tower", GetParam());
    play(sandbox, 2.9);
    EXPECT_THAT(placeOf(sandbox, "roof"), isNear(Vec2{2.5, 17.7}, 0.1));
    EXPECT_EQ(sandbox.world().state(named(sandbox, "column.14")).awake,
              !GetParam().has(physics::Capability::StillColumns));
    EXPECT_FALSE(sandbox.isStill());
    play(sandbox, 6);
    EXPECT_LT(placeOf(sandbox, "roof").y, 10);
}

TEST_P(AnyEngine, TheScenesShowWhatTheySay) {
    Sandbox materials = opened("materials", GetParam());
    play(materials, 1.5);
    EXPECT_GT(placeOf(materials, "sledge.1").x, placeOf(materials, "sledge.2").x + 1);
    EXPECT_GT(placeOf(materials, "sledge.2").x, -15.5);
    EXPECT_NEAR(placeOf(materials, "sledge.3").x, -15.8, 0.05);

    Sandbox shots = opened("tunnelling", GetParam());
    play(shots, 0.5);
    EXPECT_LT(placeOf(shots, "swept.1").x, 4.3);
    EXPECT_LT(placeOf(shots, "piece").x, 4.3);
    EXPECT_GT(placeOf(shots, "unswept.1").x, 4.3);

    Sandbox terrain = opened("terrain", GetParam());
    play(terrain, 6);
    EXPECT_GT(placeOf(terrain, "buggy").x, -5);

    Sandbox forces = opened("forces", GetParam());
    play(forces, 3.75);
    EXPECT_NEAR(placeOf(forces, "lift").y, 1, 0.01);
    EXPECT_GT(placeOf(forces, "basket").y, 3);
}

TEST_P(AnyEngine, TheSorterDyesSortsAndReturnsItsBalls) {
    Sandbox sandbox = opened("groups", GetParam());
    std::map<std::string, int> sorted;
    for (int tick = 0; tick < 1800; ++tick) {
        sandbox.tick();
        for (const TriggerEvent& event : sandbox.world().triggers()) {
            const std::string& bin = sandbox.actor(event.trigger).look.name;
            const std::string& ball = sandbox.actor(event.visitor).look.name;
            if (bin.ends_with("bin"))
                ++sorted[ball.substr(0, ball.find('.')) + " in " + bin];
        }
    }
    using testing::Gt;
    using testing::Pair;
    EXPECT_THAT(sorted, testing::UnorderedElementsAre(Pair("red in red bin", Gt(4)),
                                                      Pair("green in green bin", Gt(4)),
                                                      Pair("grey in blue bin", Gt(4))));
}

TEST_P(AnyEngine, AGrabbedBodyHangsFromThatPointAndCanBeThrown) {
    Sandboxes sides = plankOnFloor(GetParam());
    const Sandbox& sandbox = sides[0];
    const BodyId plank = named(sandbox, "plank");
    EXPECT_FALSE(sides.grab({9, -1})) << "the ground";
    ASSERT_TRUE(sides.grab({1.5, 0.515}));
    sides.moveHand({1.5, 9}, false);
    play(sides, 7); // It swings for six seconds.
    EXPECT_THAT(placeOf(sandbox, "plank"), isNear(Vec2{1.5, 7.5}, 0.02));

    for (int i = 1; i <= 40; ++i) {
        sides.moveHand({1.5 + i * 0.5, 9}, false);
        sides.tick();
    }
    sides.letGo();
    play(sides, 0.2);
    EXPECT_NEAR(sandbox.world().state(plank).velocity.linear.x, 30, 6);
}

TEST_P(AnyEngine, AHandCannotForceABodyThroughTheFloorButMovesScenery) {
    Sandboxes sides = plankOnFloor(GetParam());
    const Sandbox& sandbox = sides[0];
    sides.grab({1, 0.5});
    sides.moveHand({1, -30}, false);
    play(sides, 2);
    EXPECT_LT(deepestOverlap(sandbox.world()), 0.05);

    ASSERT_TRUE(sides.grab({-6, 3}));
    sides.moveHand({-9, 5}, false);
    play(sides, 1);
    sides.letGo();
    EXPECT_THAT(placeOf(sandbox, "post"), isNear(Vec2{-9, 4}, 0.01));
    EXPECT_EQ(sandbox.world().def(named(sandbox, "post")).kind, BodyKind::Static);
}

TEST_P(AnyEngine, ToysLandWhereTheirGhostIsAndCanBePinnedBlastedAndRemoved) {
    Sandboxes sides = plankOnFloor(GetParam());
    const Sandbox& sandbox = sides[0];
    sides.choose(Toy::Box);
    EXPECT_FALSE(sides.drop({0, 0.5})) << "there is no room";
    const Vec2 landing = sandbox.landingOf({0, 8});
    ASSERT_TRUE(sides.drop({0, 8}));
    const BodyId box = sandbox.world().bodies().back();
    play(sides, 2);
    EXPECT_THAT(sandbox.world().state(box).pose.position, isNear(landing, 0.03));

    sides.togglePin(landing);
    sides.remove({1.8, 0.5});
    sides.blast({-1, 0});
    play(sides, 1);
    EXPECT_FALSE(named(sandbox, "plank"));
    EXPECT_EQ(sandbox.bodyAt(landing), box);
    sides.togglePin(landing);
    sides.blast({-1, 0});
    play(sides, 0.5);
    EXPECT_GT(sandbox.world().state(box).pose.position.x, 3);
}

TEST_P(AnyEngine, AnyPlayInAnySceneStaysFinite) {
    Random random(5, Stream::Player);
    SandboxController controller({"pile", loadScene("pile", "scenes"), {GetParam()}});
    for (int move = 0; move < 640; ++move) {
        Sandboxes& sides = controller.sandboxes();
        const Sandbox& sandbox = sides[0];
        const Rect view = sandbox.scene().view;
        const Vec2 point = view.min + Vec2{view.width() * random.unit(), view.height() * random.unit()};
        const std::vector<std::function<void()>> moves{
            [&] { sides.grab(point); },
            [&] { sides.moveHand(point, controller.paused()); },
            [&] { sides.choose(static_cast<Toy>(random.below(toyCount))); },
            [&] { sides.drop(point); },
            [&] { sides.remove(point); },
            [&] { sides.togglePin(point); },
            [&] { sides.blast(point); },
            [&] { controller.togglePause(); },
            [&] { controller.toggleSleeping(); },
            [&] { controller.nextBackend(1); },
            [&] {
                controller.setFraction(static_cast<SandboxController::Dial>(random.below(3)), random.unit());
            }};
        moves[random.below(static_cast<int>(moves.size()))]();
        play(sides, 0.05);
        for (const Pose& pose : posesOf(sandbox.world()))
            ASSERT_TRUE(std::isfinite(pose.position.x + pose.position.y + pose.angle)) << move;
        if (move % 80 == 20)
            sides.shower(view);
        if (move % 80 == 79)
            controller.nextScene(1);
    }
}

TEST_P(AnyEngine, TheBenchPausesStepsAndResetsKeepingItsDials) {
    SandboxController controller({"joints", loadScene("joints", "scenes"), {GetParam()}});
    controller.advance(1.5 / 60);
    EXPECT_EQ(controller.sandbox().ticks(), 1);
    controller.stepOnce();
    controller.advance(1);
    EXPECT_EQ(controller.sandbox().ticks(), 2);
    controller.setFraction(SandboxController::Dial::Gravity, 0.11);
    controller.reset();
    EXPECT_TRUE(controller.paused());
    EXPECT_EQ(controller.sandbox().ticks(), 0);
    EXPECT_EQ(controller.sandbox().world().settings().gravity, (Vec2{0, -5}));
}

} // namespace tumblegrid::physics
