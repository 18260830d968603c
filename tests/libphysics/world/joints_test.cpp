#include "tests/libphysics/world/world_fixture.hpp"

#include "libpuzzle/base/input_error.hpp"

namespace tumblegrid::physics {
namespace {

/// The mean time between the moments at which a quantity rises through zero.
class PeriodTimer {
public:
    void note(double value) {
        ++m_steps;
        if (m_last < 0 && value >= 0)
            m_rises.push_back((m_steps - value / (value - m_last)) / WorldSettings{}.stepRate);
        m_last = value;
    }
    double period() const {
        return (m_rises.back() - m_rises.at(0)) / static_cast<double>(m_rises.size() - 1);
    }

private:
    int m_steps = 0;
    double m_last = 0;
    std::vector<double> m_rises;
};

constexpr double wholeTurn = 4 * quarterTurn;

} // namespace

TEST_P(AnyEngine, APendulumHasItsPeriodOnAHingeARodOrARope) {
    for (const JointKind& kind : std::vector<JointKind>{Hinge{}, Distance{}, Distance{.slack = true}}) {
        world = World(GetParam());
        const Vec2 start = Rotation::of(0.1)({0, -5});
        const BodyId bob = world.create(shaped(Circle{0.3}, start));
        const bool hinged = std::holds_alternative<Hinge>(kind);
        world.join({kind, bob, {}, hinged ? Vec2{} : start, Vec2{}});
        PeriodTimer timer;
        run(12, [&] { timer.note(positionOf(bob).x); });
        EXPECT_NEAR(timer.period(), wholeTurn * std::sqrt(5 / gravity), 0.01) << kind.index();
        EXPECT_NEAR(length(positionOf(bob)), 5, 0.01);
    }
}

TEST_P(AnyEngine, ARopeGivesWayWhereARodDoesNot) {
    for (const bool slack : {false, true}) {
        world = World(GetParam(), {.gravity = {}});
        const BodyId bob = world.create({.pose = {{4, 0}}, .velocity = {{-2, 0}}, .colliders = {{Circle{}}}});
        world.join({Distance{.slack = slack}, bob, {}, {4, 0}, Vec2{}});
        run(1);
        EXPECT_NEAR(positionOf(bob).x, slack ? 2 : 4, 0.01);
    }
}

TEST_P(AnyEngine, ASpringHasItsPeriodAndItsStretch) {
    const auto hang = [&](double x, double damping) {
        const BodyId bob = world.create({.pose = {{x, -3}}, .colliders = {{Box{}}}, .mass = 2});
        world.join({Spring{.stiffness = 40, .damping = damping}, bob, {}, {x, -3}, Vec2{x, 0}});
        return bob;
    };
    const BodyId ringing = hang(0, 0);
    const BodyId damped = hang(5, 10);
    PeriodTimer timer;
    run(8, [&] { timer.note(positionOf(ringing).y + 4); });
    EXPECT_NEAR(timer.period(), wholeTurn * std::sqrt(2.0 / 40), 0.01);
    EXPECT_NEAR(positionOf(damped).y, -3 - 2 * gravity / 40, 0.01);
}

TEST_P(AnyEngine, ManyStiffSpringsHoldALightBody) {
    const BodyId bob = world.create(shaped(Circle{0.2}, {0, 3}));
    for (const double x : {-2, -1, 0, 1, 2})
        world.join({Spring{.stiffness = 2000}, bob, {}, {0, 3}, Vec2{x, 8}});
    run(5);
    EXPECT_THAT(positionOf(bob), isNear(Vec2{0, 3}, 0.01));
}

TEST_P(AnyEngine, AHingeStopsAtItsLimitsAndIsDrivenByItsMotor) {
    const auto lever = [&](double y, double arm, const Hinge& hinge) {
        const BodyId body = world.create(shaped(Box{{2, 0.5}}, {arm, y}));
        world.join({hinge, body, {}, {0, y}});
        return body;
    };
    const Hinge::Limits limits{-0.5, 0.25};
    const BodyId right = lever(0, 1, {.limits = limits});
    const BodyId left = lever(10, -1, {.limits = limits});
    const BodyId driven = lever(20, 1, {.motor = Hinge::Motor{2, 1000}});
    const BodyId weak = lever(30, 1, {.motor = Hinge::Motor{2, gravity / 2}});
    run(3);
    EXPECT_NEAR(angleOf(right), -0.5, 0.04);
    EXPECT_NEAR(angleOf(left), 0.25, 0.04);
    EXPECT_NEAR(angleOf(driven), 6, 0.05);
    EXPECT_LT(angleOf(weak), 0);
}

TEST_P(AnyEngine, AFixedJointHoldsUntilItIsDestroyed) {
    const BodyId post = addStatic(Box{});
    const BodyId beam = world.create({.pose = {{2, 0}, 0.3}, .colliders = {{Box{{4, 0.5}}}}});
    const JointId weld = world.join({Fixed{}, beam, post, {0.2, 0}});
    run(2);
    EXPECT_THAT(positionOf(beam), isNear(Vec2{2, 0}, 0.02));
    EXPECT_NEAR(angleOf(beam), 0.3, 0.01);
    EXPECT_TRUE(world.contacts().empty()) << "joined bodies do not collide";

    world.destroy(weld);
    EXPECT_FALSE(world.exists(weld));
    run(3.0 / 120);
    EXPECT_FALSE(world.contacts().empty());
    run(2);
    EXPECT_LT(positionOf(beam).y, -5);
}

TEST_P(AnyEngine, AChainOfLinksBearsAWeight) {
    BodyId last;
    for (int i = 0; i < 12; ++i) {
        const BodyId link = world.create({.pose = {{i + 0.5, 0}},
                                          .colliders = {{Box{{1, 0.25}}}},
                                          .mass = i == 11 ? 10 : 1,
                                          .damping = {1, 1}});
        world.join({Hinge{}, link, last, {i * 1.0, 0}});
        last = link;
    }
    double widest = 0;
    run(20, [&] {
        for (const JointView& joint : world.joints())
            widest = std::max(widest, distance(joint.firstAnchor, joint.secondAnchor));
    });
    EXPECT_LT(widest, 0.05);
    EXPECT_THAT(positionOf(last), isNear(Vec2{0, -11.5}, 0.05));
}

TEST_P(AnyEngine, AJointWaitsWhileNeitherOfItsBodiesIsDynamic) {
    for (const JointKind& kind :
         std::vector<JointKind>{Hinge{}, Distance{}, Spring{.stiffness = 1e6}, Fixed{}}) {
        world = World(GetParam());
        const BodyId bob = addBox({0, -3});
        world.join({kind, bob, {}, {0, -2}, spansAGap(kind) ? Vec2{} : Vec2{0, -2}});
        for (const BodyKind next : {BodyKind::Static, BodyKind::Kinematic, BodyKind::Dynamic}) {
            world.setKind(bob, next);
            run(1);
            EXPECT_THAT(positionOf(bob), isNear(Vec2{0, -3}, 0.02)) << kind.index();
        }
    }
}

TEST_P(AnyEngine, JointsOutliveChangesToABodyButNotTheBody) {
    const BodyId crane = world.create(shaped(Box{}, {}, BodyKind::Kinematic));
    const BodyId load = addBox({0, -3});
    const JointId joint = world.join({Fixed{}, load, crane, {0, -3}});
    world.setFilter(load, {.group = 4});
    run(2);
    ASSERT_FALSE(world.state(load).awake);
    world.setVelocity(crane, {{0, 1}});
    run(2);
    EXPECT_NEAR(positionOf(load).y, -1, 0.02);

    EXPECT_THROW(world.join({Hinge{}, load, load}), InputError);
    EXPECT_THROW(world.join({Hinge{}, crane}), InputError);
    world.destroy(crane);
    EXPECT_FALSE(world.exists(joint));
    run(1);
    EXPECT_LT(positionOf(load).y, -5);
}

} // namespace tumblegrid::physics
