#include "libpuzzle/base/random.hpp"
#include "tests/libphysics/world/world_fixture.hpp"

namespace tumblegrid::physics {

INSTANTIATE_TEST_SUITE_P(World, AnyEngine, testing::ValuesIn(makeBackends().dynamic()), backendName);
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(AnyEngine);

TEST_P(AnyEngine, FallsFreelyAtEveryStepRate) {
    for (const int rate : {60, 120, 480}) {
        world = World(GetParam(), {.stepRate = rate});
        const BodyId box = addBox({0, 0});
        run(1);
        EXPECT_NEAR(velocityOf(box).y, -gravity, 1e-3);
        // Each step moves by the velocity at its end, which adds half a step to the fall.
        EXPECT_NEAR(positionOf(box).y, -gravity / 2 * (1 + 1.0 / rate), 1e-3);
    }
}

TEST_P(AnyEngine, BouncesToTheSquareOfTheGreaterRestitution) {
    for (const double restitution : {0.0, 0.5, 0.8, 1.0})
        for (const Geometry& shape : {Geometry(Circle{}), Geometry(Box{})}) {
            world = World(GetParam());
            addFloor(Material{.restitution = restitution / 2});
            const BodyId body = world.create(
                {.pose = {{0, 5.5}}, .colliders = {{shape, Material{.restitution = restitution}}}});
            run(0.8);
            double top = 0;
            run(1, [&] { top = std::max(top, positionOf(body).y - 0.5); });
            EXPECT_NEAR(top, 5 * restitution * restitution, 0.05) << restitution;
        }
}

TEST_P(AnyEngine, SlidesOnceTheSlopePassesTheMeanFriction) {
    const double friction = std::sqrt(0.2 * 0.8);
    for (const double slope : {0.95 * friction, 1.05 * friction, 2 * friction}) {
        const double angle = std::atan(slope);
        world = World(GetParam(), {.gravity = Rotation::of(angle)({0, -gravity})});
        addFloor(Material{.friction = 0.2});
        const BodyId box = world.create(
            {.pose = {{0, 0.25 + restingGap}}, .colliders = {{Box{{2, 0.5}}, Material{.friction = 0.8}}}});
        run(2);
        const double acceleration = gravity * std::max(0.0, std::sin(angle) - friction * std::cos(angle));
        EXPECT_NEAR(velocityOf(box).x, 2 * acceleration, 0.02) << slope;
    }
}

TEST_P(AnyEngine, ADiscRollsAtTwoThirdsOfASlide) {
    world.setSettings({.gravity = {3, -gravity}});
    addFloor();
    const BodyId disc = world.create(shaped(Circle{1}, {0, 1 + restingGap}));
    run(2);
    EXPECT_NEAR(velocityOf(disc).x, 4, 0.05);
    EXPECT_NEAR(angleOf(disc), -4, 0.1);
}

TEST_P(AnyEngine, ACollisionKeepsMomentumAndAnElasticOneEnergy) {
    for (const double speed : {3.0, 150.0}) {
        world = World(GetParam(), {.gravity = {}, .material = {0, 1}});
        const BodyId heavy = world.create({.velocity = {{speed, 0}}, .colliders = {{Circle{}}}, .mass = 3});
        const BodyId light = world.create({.pose = {{3, 0}}, .colliders = {{Circle{}}}, .mass = 1});
        run(1);
        EXPECT_THAT(velocityOf(heavy), isNear(Vec2{speed / 2, 0}, speed * 1e-3));
        EXPECT_THAT(velocityOf(light), isNear(Vec2{std::min(maxSpeed, speed * 1.5), 0}, speed * 1e-3));
    }
}

TEST_P(AnyEngine, DampingIsExponential) {
    turnGravityOff();
    const BodyId body =
        world.create({.velocity = {{10, 0}, 10}, .colliders = {{Box{}}}, .damping = {0.5, 3}});
    run(1);
    EXPECT_NEAR(velocityOf(body).x, 10 * std::exp(-0.5), 1e-3);
    EXPECT_NEAR(world.state(body).velocity.angular, 10 * std::exp(-3), 1e-3);
}

TEST_P(AnyEngine, LoadsAndImpulsesActAboutTheCentreOfMass) {
    turnGravityOff();
    const BodyId body = world.create({.colliders = {{Box{{2, 1}, {{5, 0}}}}}, .mass = 6});
    EXPECT_THAT(world.centreOfMass(body), isNear(Vec2{5, 0}, 1e-9));
    EXPECT_NEAR(world.massProperties(body).inertia, 2.5, 1e-9);

    world.applyLoad(body, {{720, 0}, 300});
    run(0.5);
    EXPECT_THAT(velocityOf(body), isNear(Vec2{1, 0}, 1e-5));
    EXPECT_NEAR(world.state(body).velocity.angular, 1, GetParam().has(Capability::ExactSpin) ? 1e-5 : 3e-5);
    EXPECT_THAT(world.centreOfMass(body), isNear(Vec2{5.5, 0}, 1e-4));

    world.applyImpulse(body, {0, 6}, world.centreOfMass(body) + Vec2{1, 0});
    for (int step = 0; step < 2 * world.settings().stepRate; ++step) {
        world.applyLoad(body, {{-6, 0}, 2.5});
        world.step();
    }
    EXPECT_THAT(velocityOf(body), isNear(Vec2{-1, 1}, 1e-3));
    EXPECT_NEAR(world.state(body).velocity.angular, 1 + 2.4 + 2, 1e-3);
    EXPECT_NEAR(angleOf(body), 0.5 + 3.4 * 2 + 2, 0.02) << "the angle never wraps";
}

TEST_P(AnyEngine, GravityCanBeTurnedOffForOneBody) {
    const BodyId body = world.create({.colliders = {{Box{}}}, .gravity = false});
    const BodyId other = world.create({.pose = {{5, 0}}, .colliders = {{Box{}}}});
    run(1);
    EXPECT_EQ(positionOf(body), Vec2{});
    EXPECT_NEAR(velocityOf(other).y, -gravity, 1e-3);
}

TEST_P(AnyEngine, LockedAxesHoldAgainstLoadsAndContacts) {
    for (const Locks locks :
         {Locks{.x = true}, Locks{.y = true}, Locks{.rotation = true}, Locks{true, true}}) {
        world = World(GetParam());
        const BodyId body =
            world.create({.colliders = {{Box{}}}, .constantLoad = {{3, 0}, 0.2}, .locks = locks});
        world.setPose(body, {{1, 1}});
        world.create({.pose = {{-1, 1.4}}, .velocity = {{20, 0}}, .colliders = {{Circle{}}}});
        run(1);
        EXPECT_EQ(std::abs(positionOf(body).x - 1) < 0.01, locks.x);
        EXPECT_EQ(std::abs(positionOf(body).y - 1) < 0.01, locks.y);
        EXPECT_EQ(std::abs(angleOf(body)) < 0.001, locks.rotation);
    }
}

TEST_P(AnyEngine, ALockedBodySleeps) {
    addFloor();
    const BodyId body = world.create({.pose = {{0, 3}}, .colliders = {{Box{}}}, .locks = {.x = true}});
    run(3);
    EXPECT_FALSE(world.state(body).awake);
}

TEST_P(AnyEngine, EveryShapeComesToRestOnEveryGround) {
    Polygon round;
    for (int i = 0; i < 20; ++i)
        round.push_back(Rotation::of(i * quarterTurn / 5)({1, 0}) + Vec2{0, 1});
    const std::vector<Geometry> shapes{Box{{1, 1}, {{0, 0.5}}},
                                       Circle{0.5, {0, 0.5}},
                                       Capsule{{-1, 0.5}, {1, 0.5}},
                                       Convex{{{-1, 0}, {0, 1}, {1, 0}}},
                                       Convex{round},
                                       Outline{{{-2, 0}, {-1, 0}, {0, 1}, {1, 0}, {2, 0}, {0, 2}}}};
    const std::vector<Geometry> grounds{HalfPlane{}, Box{{9, 1}, {{0, -0.5}}},
                                        Chain{{{-9, 0}, {0.2, 0}, {9, 0}}}};
    for (const Geometry& ground : grounds)
        for (const Geometry& shape : shapes) {
            world = World(GetParam());
            addStatic(ground);
            const BodyId body = world.create({.pose = {{0, 2}}, .colliders = {{shape}}, .damping = {0, 5}});
            run(5);
            SCOPED_TRACE(testing::Message() << "shape " << shape.index() << " on " << ground.index());
            EXPECT_NEAR(world.boundsOf(body).min.y, restingGap, 0.6 * skin);
            EXPECT_FALSE(world.state(body).awake);
        }
}

TEST_P(AnyEngine, NothingSinksInBesideACornerThatIsAlmostStraight) {
    for (const double rise : {0.0, 0.0003, 0.002, 0.006, 0.02})
        for (const double tilt : {-0.002, -0.00014, 0.0, 0.00014, 0.002}) {
            world = World(GetParam());
            addStatic(Convex{{{0, -1}, {3, -1}, {3, -0.0007 - rise}, {1.3, 0}, {0, 0.00008}}});
            const BodyId wedge = world.create({.pose = {{2, 0.1}},
                                               .colliders = {{Convex{{{1, 0}, {1, 0.16}, {0, tilt}}}}},
                                               .locks = {.rotation = true}});
            run(1);
            EXPECT_GT(positionOf(wedge).y, -rise) << rise << " " << tilt;
        }
}

TEST_P(AnyEngine, ATallColumnStandsStraightAndSleeps) {
    addFloor();
    BodyId top;
    for (int i = 0; i < (GetParam().has(Capability::StillColumns) ? 20 : 8); ++i)
        top = addBox({8, 0.5 + restingGap + i * (1 + restingGap)});
    run(4);
    EXPECT_NEAR(positionOf(top).x, 8, 0.005);
    EXPECT_FALSE(world.state(top).awake);
}

TEST_P(AnyEngine, AnUntidyColumnStands) {
    addFloor();
    BodyId top;
    for (int i = 0; i < 15; ++i)
        top = addBox({8 + 0.05 * (i % 2), 0.5 + restingGap + i * (1 + restingGap)});
    run(10);
    EXPECT_NEAR(positionOf(top).x, 8, 0.25);
}

TEST_P(AnyEngine, AConcaveOutlineHoldsABall) {
    addStatic(Outline{{{-2, 0}, {2, 0}, {2, 3}, {1, 3}, {1, 1}, {-1, 1}, {-1, 3}, {-2, 3}}});
    const BodyId ball = world.create(shaped(Circle{}, {0, 5}));
    run(2);
    EXPECT_THAT(positionOf(ball), isNear(Vec2{0, 1.5 + restingGap}, skin));
}

TEST_P(AnyEngine, AChainHasNoSeamsAndOneSide) {
    world.setSettings({.material = {.friction = 0}});
    Chain chain;
    for (int x = -5; x < 60; ++x)
        chain.points.push_back({x * 0.7, 0});
    addStatic(chain);
    const BodyId box = world.create({.pose = {{0, 0.52}}, .velocity = {{10, 0}}, .colliders = {{Box{}}}});
    const BodyId ball = world.create({.pose = {{2, 0.52}}, .velocity = {{10, 0}}, .colliders = {{Circle{}}}});
    const BodyId jumper = world.create({.pose = {{-2, -2}}, .velocity = {{0, 15}}, .colliders = {{Box{}}}});
    run(3);
    EXPECT_THAT(velocityOf(box), isNear(Vec2{10, 0}, 0.01));
    EXPECT_THAT(velocityOf(ball), isNear(Vec2{10, 0}, 0.01));
    EXPECT_NEAR(positionOf(jumper).y, 0.5 + restingGap, skin);
}

TEST_P(AnyEngine, EachColliderHasItsOwnMaterialOrTheWorlds) {
    world.create(
        {.kind = BodyKind::Static,
         .colliders = {{Box{{40, 1}, {{0, -0.5}}}, Material{.friction = 0}}, {Box{{40, 1}, {{0, 9.5}}}}}});
    const auto slider = [&](double y) {
        return world.create(
            {.pose = {{0, y + 0.5 + restingGap}}, .velocity = {{6, 0}}, .colliders = {{Box{}}}});
    };
    const BodyId onIce = slider(0);
    const BodyId onStone = slider(10);
    run(0.25);
    EXPECT_NEAR(velocityOf(onStone).x, 6 - 0.5 * gravity * 0.25, 0.05);
    world.setSettings({.material = {.friction = 0.1}});
    run(0.5);
    EXPECT_NEAR(velocityOf(onStone).x, 3.5 - 0.1 * gravity * 0.5, 0.05);
    EXPECT_NEAR(velocityOf(onIce).x, 6, 1e-3);
}

TEST_P(AnyEngine, SleepersFallWhenTheirSupportGoes) {
    const std::vector<std::function<void(BodyId)>> ways{
        [&](BodyId shelf) { world.destroy(shelf); }, [&](BodyId shelf) { world.setPose(shelf, {{20, 0}}); },
        [&](BodyId shelf) { world.setFilter(shelf, {.mask = 0}); },
        [&](BodyId shelf) { world.setKind(shelf, BodyKind::Dynamic); },
        [&](BodyId shelf) { world.setVelocity(shelf, {{0, -30}}); }};
    for (const auto& takeAway : ways) {
        world = World(GetParam());
        const BodyId shelf = world.create(shaped(Box{{4, 1}}, {}, BodyKind::Kinematic));
        addBox({0, 1.02});
        addBox({0, 2.04});
        const BodyId top = addBox({0, 3.06});
        run(2);
        ASSERT_FALSE(world.state(top).awake);
        takeAway(shelf);
        run(0.5);
        EXPECT_NEAR(velocityOf(top).y, -gravity / 2, 0.4) << &takeAway - ways.data();
    }
}

TEST_P(AnyEngine, ASleeperWakesForALoadABlowOrASetting) {
    addFloor();
    const BodyId box = world.create({.pose = {{0, 0.52}}, .colliders = {{Box{}}}, .constantLoad = {{1, 0}}});
    const std::vector<std::function<void()>> ways{[&] { world.wake(box); },
                                                  [&] { world.applyLoad(box, {{1, 0}}); },
                                                  [&] { world.applyImpulse(box, {1, 0}, positionOf(box)); },
                                                  [&] { addBox(positionOf(box) + Vec2{0, 1.2}); },
                                                  [&] { world.setSettings({.gravity = {0, -10}}); },
                                                  [&] { world.setSettings({.sleeping = false}); }};
    for (const auto& disturb : ways) {
        run(2);
        ASSERT_FALSE(world.state(box).awake) << &disturb - ways.data();
        EXPECT_FALSE(world.contacts(box).empty());
        disturb();
        run(0.3);
        EXPECT_TRUE(world.state(box).awake) << &disturb - ways.data();
    }
    run(2);
    EXPECT_TRUE(world.state(box).awake);
}

TEST_P(AnyEngine, AKinematicPlatformCarriesItsLoad) {
    const BodyId platform = world.create(shaped(Box{{6, 1}}, {}, BodyKind::Kinematic));
    const BodyId box = addBox({0, 1.02});
    run(2);
    world.setVelocity(platform, {{1, 0.5}});
    run(4);
    EXPECT_THAT(positionOf(platform), isNear(Vec2{4, 2}, 1e-3));
    EXPECT_THAT(positionOf(box), isNear(Vec2{4, 3}, 0.1));
}

TEST_P(AnyEngine, NothingTunnelsThroughALedgeOrASliver) {
    const std::vector<std::vector<Collider>> shapes{{{Circle{0.1}}},
                                                    {{Box{{3, 1}}}, {Box{{1, 1}, {{0, 1}}}}}};
    for (const auto& colliders : shapes)
        for (const double speed : {10.0, 30.0, 60.0, 120.0, 1000.0})
            for (int start = 0; start < 7; ++start) {
                world = World(GetParam());
                addStatic(Box{{400, minThickness}});
                const BodyId sliver =
                    world.create({.pose = {{0, 0.09}}, .colliders = {{Box{{6, 0.1}}}}, .mass = 1});
                const BodyId body = world.create({.pose = {{0, 3 + start * 0.23}, start * 0.1},
                                                  .velocity = {{0, -speed}},
                                                  .colliders = colliders});
                run(0.6);
                EXPECT_GT(positionOf(sliver).y, 0) << speed << " from " << start;
                EXPECT_GT(world.boundsOf(body).min.y, 0) << speed << " from " << start;
            }
}

TEST_P(AnyEngine, AnUprightBoxLandsOnAnyWedge) {
    Random random(1, Stream::Effects);
    for (int trial = 0; trial < 60; ++trial) {
        world = World(GetParam());
        const Vec2 at{random.between(14, 15), 0};
        world.create({.kind = BodyKind::Static,
                      .pose = {at, random.between(0.01, 0.05)},
                      .colliders = {{Convex{{{-1, -0.12}, {0.98, -0.18}, {0.98, 0.15}, {-1, 0.15}}}}}});
        const BodyId box = world.create({.pose = {{15, 0.9}, random.below(4) * quarterTurn},
                                         .velocity = {{0, -5}},
                                         .colliders = {{Box{}}}});
        run(0.15);
        EXPECT_GT(positionOf(box).y, 0.55) << trial;
    }
}

TEST_P(AnyEngine, FastBodiesMeetHeadOnUnlessTheyDoNotSweep) {
    for (const bool sweeps : {true, false}) {
        world = World(GetParam(), {.gravity = {}});
        const auto shot = [&](double x, double speed) {
            return world.create(
                {.pose = {{x, 0}}, .velocity = {{speed, 0}}, .colliders = {{Circle{0.1}}}, .sweeps = sweeps});
        };
        const BodyId left = shot(-5.5, 120);
        const BodyId right = shot(5.5, -120);
        run(0.5);
        EXPECT_EQ(positionOf(left).x < positionOf(right).x, sweeps);
    }
}

TEST_P(AnyEngine, SpeedIsCapped) {
    world.setSettings({.gravity = {0, -1000}});
    const BodyId box = addBox({});
    run(1);
    EXPECT_NEAR(velocityOf(box).y, -maxSpeed, 1e-6);
}

TEST_P(AnyEngine, AllThirtyTwoGroupsFilterAndCanChangeWhileRunning) {
    const BodyId floor = addFloor();
    world.setFilter(floor, {.group = 31, .mask = 0x55555555});
    std::vector<BodyId> boxes;
    boxes.reserve(groupCount);
    for (int group = 0; group < groupCount; ++group)
        boxes.push_back(
            world.create({.pose = {{group * 2.0, 0.6}}, .colliders = {{Box{}}}, .filter = {group}}));
    run(1);
    for (int group = 0; group < groupCount; ++group)
        EXPECT_EQ(positionOf(boxes[group]).y > 0, group % 2 == 0) << group;
    world.setFilter(boxes[30], {30, ~maskOf(31)});
    run(1);
    EXPECT_LT(positionOf(boxes[30]).y, 0);
    EXPECT_GT(positionOf(boxes[28]).y, 0);
}

TEST_P(AnyEngine, CollisionsEnterStayAndExitWithPointsAndNormals) {
    const BodyId floor = addFloor();
    addBox({5, 0.6});
    const BodyId box =
        world.create({.pose = {{0, 1}}, .colliders = {{Box{}}}, .mass = 3, .reportsCollisions = true});
    std::vector<Touch> seen;
    const auto note = [&] {
        for (const CollisionEvent& event : world.collisions()) {
            EXPECT_EQ(std::pair(event.first, event.second), std::pair(floor, box));
            if (seen.empty() || event.touch != Touch::Stay || seen.back() != Touch::Stay)
                seen.push_back(event.touch);
        }
    };
    run(2, note);
    const Contact contact = world.collisions().at(0).contacts.at(0);
    EXPECT_THAT(contact.normal, isNear(Vec2{0, -1}, 1e-3));
    EXPECT_THAT(std::vector(contact.points().begin(), contact.points().end()),
                testing::UnorderedElementsAre(isNear(Vec2{-0.5, 0}, 0.02), isNear(Vec2{0.5, 0}, 0.02)));
    EXPECT_NEAR(contact.impulse, 3 * gravity / 120, 0.01);
    EXPECT_THAT(world.contacts(box).at(0).normal, isNear(Vec2{0, 1}, 1e-3));
    EXPECT_EQ(world.contacts().size(), 2U);

    world.setVelocity(box, {{0, 10}});
    run(0.5, note);
    EXPECT_THAT(seen, testing::ElementsAre(Touch::Enter, Touch::Stay, Touch::Exit));
}

TEST_P(AnyEngine, SwitchingBackendKeepsPosesVelocitiesAndJoints) {
    const BodyId bob = world.create(shaped(Box{{1, 1}, {{3, 0}}}, {}));
    world.join({Hinge{}, bob});
    for (const Backend& next : makeBackends().dynamic()) {
        run(0.3);
        const BodyState before = world.state(bob);
        world.switchBackend(next);
        EXPECT_EQ(world.backend().name, next.name);
        EXPECT_EQ(world.state(bob).pose, before.pose);
        world.step();
        EXPECT_NEAR(world.state(bob).velocity.angular, before.velocity.angular, 0.1);
        EXPECT_THAT(positionOf(bob), isNear(Vec2{}, 0.01));
    }
}

} // namespace tumblegrid::physics
