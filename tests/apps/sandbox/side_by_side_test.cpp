#include "apps/sandbox/controller.hpp"
#include "apps/sandbox/summary.hpp"
#include "libphysics/scene/file/scene_file.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace tumblegrid::physics::side_by_side {

using sandbox::SandboxController;

class SideBySide : public testing::Test {
protected:
    void SetUp() override {
        if (engines.empty())
            GTEST_SKIP() << "this build has no engine";
    }

    /// Both sides have the same engine, so only a difference in what is done to them can part them.
    Sandboxes twins() const {
        return {scene, std::vector{engines.front(), engines.front()}, scene.settings, 1};
    }

    /// The crate is at (0, 1) on the first side and at (9, 1) on the second.
    Sandboxes parted() const {
        Sandboxes sides = twins();
        // An engine would have to err for them to part, so one side is moved behind the pair's back.
        auto& second = const_cast<Sandbox&>(sides[1]);
        second.grab(second.bodyAt({0, 1}), {});
        second.moveHand({9, 1.015}, true);
        second.letGo();
        return sides;
    }

    static void run(Sandboxes& sides, int ticks) {
        for (int i = 0; i < ticks; ++i)
            sides.tick();
    }

    std::vector<Backend> engines = makeBackends().dynamic();
    Scene scene = parseScene(R"({"bodies": [{"half-plane": [0, 1]},
        {"box": [2, 2], "at": [0, 1.015]}, {"box": [2, 2], "at": [-12, 1.015]}]})",
                             "test");
};

TEST_F(SideBySide, EveryPokeInEitherHalfReachesBoth) {
    Sandboxes sides = twins();
    const std::vector<std::function<void()>> pokes{
        [&] { sides.togglePin({-12, 1}, 1); },
        [&] { sides.remove({-12, 1}, 0); },
        [&] { sides.grab({0.5, 1}, 1), sides.moveHand({4, 9}, false); },
        [&] { sides.letGo(); },
        [&] { sides.choose(Toy::Star), sides.drop({-8, 4}); },
        [&] { sides.shower(scene.view); },
        [&] { sides.blast({0, 12}); },
        [&] { sides.setSettings({.gravity = {3, -5}}); }};
    for (const auto& poke : pokes) {
        poke();
        run(sides, 5);
        nlohmann::ordered_json first = sandbox::sandboxJson(sides);
        const nlohmann::ordered_json second = first.at("beside");
        first.erase("beside");
        first.erase("parted");
        ASSERT_TRUE(first == second) << "poke " << &poke - pokes.data();
    }
    EXPECT_GT(sides[1].world().bodies().size(), 8U);
    EXPECT_EQ(sides.drift().max, 0);
}

TEST_F(SideBySide, APokeFindsTheTwinWhereverItIs) {
    Sandboxes sides = parted();
    EXPECT_NEAR(sides.drift().max, 9, 1e-6);
    EXPECT_NEAR(sides.drift().mean, 4.5, 1e-6);

    EXPECT_FALSE(sides.grab({9, 1}, 0));
    ASSERT_TRUE(sides.grab({9.5, 1}, 1));
    sides.moveHand({3, 8}, true);
    EXPECT_NEAR(sides.drift().max, 0, 1e-6);

    sides = parted();
    sides.togglePin({9, 1}, 1);
    EXPECT_TRUE(sides[0].actor(sides[0].bodyAt({0, 1})).pinned);
    sides.remove({9, 1}, 1);
    EXPECT_FALSE(sides[0].bodyAt({0, 1}));
    EXPECT_FALSE(sides[1].bodyAt({9, 1}));
}

TEST_F(SideBySide, BothGetTheSameToysOnceTheyHaveParted) {
    Sandboxes sides = parted();
    EXPECT_FALSE(sides.drop({9, 1})) << "only the first side has room";
    sides.blast({12, 1});
    sides.choose(Toy::Gem);
    sides.shower(scene.view);
    const nlohmann::ordered_json json = sandbox::sandboxJson(sides);
    ASSERT_GT(json["bodies"].size(), 8U);
    EXPECT_EQ(json["bodies"].size(), json["beside"]["bodies"].size());
    EXPECT_EQ(json["bodies"].back(), json["beside"]["bodies"].back());
}

TEST_F(SideBySide, TwinsStayTwinsAfterOneSideLosesABody) {
    Sandboxes sides = twins();
    const_cast<Sandbox&>(sides[1]).remove(sides[1].bodyAt({0, 1}));
    EXPECT_FALSE(sides.twinOf(sides[0].bodyAt({0, 1}), 1));
    sides.choose(Toy::Box);
    ASSERT_TRUE(sides.drop({5, 9}));
    EXPECT_EQ(sides.drift().max, 0);
    sides.remove({5, 9}, 0);
    EXPECT_FALSE(sides[1].bodyAt({5, 9}));
}

TEST_F(SideBySide, WhatThePlayerHasBuiltGoesOnInBothHalves) {
    for (const std::string& name : sandbox::sceneNames()) {
        SCOPED_TRACE(name);
        SandboxController controller({name, loadScene(name, "scenes"), {engines.front()}}, engines);
        Sandboxes& sides = controller.sandboxes();
        sides.shower(sides[0].scene().view);
        const std::vector<BodyId> built = sides[0].world().bodies();
        sides.remove(sides[0].world().centreOfMass(built[built.size() / 2]));
        sides.togglePin(sides[0].world().centreOfMass(built.back()));
        run(sides, 90);
        const auto pinnedIn = [](const Sandbox& side) {
            return std::ranges::count_if(side.world().bodies(),
                                         [&](BodyId body) { return side.actor(body).pinned; });
        };
        ASSERT_EQ(pinnedIn(sides[0]), 1);
        const nlohmann::ordered_json before = sandbox::sandboxJson(sides);

        controller.toggleSideBySide();
        const nlohmann::ordered_json after = sandbox::sandboxJson(sides);
        for (const nlohmann::ordered_json& half : {after, after.at("beside")})
            for (const char* list : {"bodies", "scenery"}) {
                ASSERT_EQ(half[list].size(), before[list].size());
                for (std::size_t i = 0; i < half[list].size(); ++i)
                    EXPECT_EQ(half[list][i]["position"], before[list][i]["position"]);
            }
        run(sides, 1);
        for (const Sandbox& side : sides) {
            EXPECT_EQ(side.world().joints().size(), before["joints"]) << "a broken joint stays broken";
            EXPECT_EQ(side.fault(), "");
            EXPECT_EQ(pinnedIn(side), 1);
        }
    }
}

TEST_F(SideBySide, EachSideGoesRoundAnyNumberOfEngines) {
    std::vector<Backend> four(4, engines.front());
    for (int i = 0; i < 4; ++i)
        four[i].name = std::to_string(i);
    SandboxController controller({"joints", scene, {four[0]}}, four);
    const auto names = [&] {
        std::string all;
        for (const Sandbox& side : controller.sandboxes())
            all += side.world().backend().name;
        return all;
    };
    for (const char* expected : {"1", "2", "3", "0", "1"}) {
        controller.nextBackend(1);
        EXPECT_EQ(names(), expected);
    }
    controller.stepOnce();
    controller.toggleSideBySide();
    EXPECT_EQ(controller.sandbox(0).ticks(), 0) << "both start afresh";
    for (const char* expected : {"12", "11", "10", "13"}) {
        EXPECT_EQ(names(), expected);
        controller.nextBackend(-1, 1);
    }
    controller.reset();
    controller.stepOnce();
    EXPECT_EQ(names(), "12");
    EXPECT_EQ(controller.sandbox(1).ticks(), 1);

    controller.toggleSideBySide();
    EXPECT_EQ(names(), "1");
    EXPECT_EQ(controller.sandbox().ticks(), 1) << "the first goes on";
}

} // namespace tumblegrid::physics::side_by_side
