#include "tests/libphysics/world/world_fixture.hpp"

#include "libphysics/world/decomposition.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/random.hpp"

namespace tumblegrid::physics {
namespace {

Geometry randomShape(Random& random) {
    const auto point = [&] { return Vec2{random.between(-1, 1), random.between(-1, 1)}; };
    switch (random.below(4)) {
    case 0:
        return Box{{random.between(0.2, 2), random.between(0.2, 2)}, {point(), random.unit()}};
    case 1:
        return Circle{random.between(0.1, 1), point()};
    case 2:
        return Capsule{point(), point(), random.between(0.1, 0.5)};
    default:
        return Convex{{{0, 0}, {0.4, 0}, {0, 0.4}, point(), point(), point()}};
    }
}

template <class Action>
std::string refusalOf(Action action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "nothing was refused";
}

} // namespace

using testing::HasSubstr;

INSTANTIATE_TEST_SUITE_P(World, AnyBackend, testing::ValuesIn(makeBackends().all()), backendName);

TEST_P(AnyBackend, AKinematicBodyKeepsItsVelocityThroughAnything) {
    addStatic(Box{}, {2, 0});
    const BodyId body = world.create(shaped(Box{}, {}, BodyKind::Kinematic));
    const BodyId creeper = world.create(shaped(Box{}, {}, BodyKind::Kinematic));
    world.setVelocity(body, {{2, 0}, 4});
    world.setVelocity(creeper, {{0.005, 0}});
    run(2);
    EXPECT_THAT(positionOf(body), isNear(Vec2{4, 0}, 1e-4));
    EXPECT_NEAR(angleOf(body), 8, 1e-3);
    EXPECT_NEAR(positionOf(creeper).x, 0.01, 1e-5);
    EXPECT_EQ(world.castRay({4, 5}, {4, -5})->body, body);

    world.setKind(body, BodyKind::Static);
    run(1);
    EXPECT_THAT(positionOf(body), isNear(Vec2{4, 0}, 1e-4));
    EXPECT_FALSE(world.state(body).awake);
}

TEST_P(AnyBackend, AnIdGoesStaleThoughItsSlotIsUsedAgain) {
    const BodyId first = addStatic(Box{});
    const BodyId second = addStatic(Box{});
    world.destroy(first);
    const BodyId third = addStatic(Box{});
    EXPECT_EQ(third.slot, first.slot);
    EXPECT_FALSE(world.exists(first));
    EXPECT_FALSE(world.exists(BodyId{}));
    EXPECT_THROW(world.state(first), std::out_of_range);
    EXPECT_THAT(world.bodies(), testing::ElementsAre(second, third));
    EXPECT_EQ(world.castRay({0, 5}, {})->body, second) << "the oldest of equals";
}

TEST_P(AnyBackend, ARayFindsTheSurfaceOfEveryShape) {
    const double diagonal = std::sqrt(0.5);
    const std::vector<std::pair<Geometry, Vec2>> cases{
        {Box{{2, 2}}, {0, 1}},
        {Circle{1, {0.6, 0.2}}, {-0.6, 0.8}},
        {Capsule{{-2, 0.5}, {2, 0.5}}, {0, 1}},
        {Convex{{{-1, 2}, {1, 0}, {-1, 0}}}, {diagonal, diagonal}},
        {Outline{{{-2, 0}, {2, 0}, {2, 3}, {1, 3}, {1, 1}, {-1, 1}, {-1, 3}, {-2, 3}}}, {0, 1}},
        {HalfPlane{{1, 2}, {-1, 1}}, {-diagonal, diagonal}},
        {Chain{{{-1, 1}, {0, 1}, {1, 1}}}, {0, 1}}};
    for (const auto& [shape, normal] : cases) {
        const BodyId body = addStatic(shape);
        const auto hit = world.castRay({0, 5}, {0, -5});
        ASSERT_TRUE(hit) << shape.index();
        EXPECT_EQ(hit->body, body);
        EXPECT_NEAR(hit->fraction, 0.4, 1e-9);
        EXPECT_THAT(hit->point, isNear(Vec2{0, 1}, 1e-9));
        EXPECT_THAT(hit->normal, isNear(normal, 1e-9));
        EXPECT_FALSE(world.castRay({0, 5}, {0, 1.01}));
        EXPECT_FALSE(world.castRay({0, 0.9}, {0, 5})) << "from inside, or from behind a chain";
        world.destroy(body);
    }
}

TEST_P(AnyBackend, QueriesHeedMasksAndSeeNoTriggers) {
    world.create({.kind = BodyKind::Static, .pose = {{2, 0}}, .colliders = {{Box{}}}, .trigger = true});
    const BodyId near = addStatic(Box{}, {4, 0});
    const BodyId far = addStatic(Box{}, {6, 0});
    world.setFilter(near, {.group = 31});
    EXPECT_EQ(world.castRay({}, {9, 0})->body, near);
    EXPECT_EQ(world.castRay({}, {9, 0}, {.mask = ~maskOf(31)})->body, far);
    EXPECT_EQ(world.sweep(Circle{}, {}, {9, 0}, {.ignored = near})->body, far);
    EXPECT_EQ(world.overlaps(Box{{20, 1}}, {}).size(), 2U);

    const BodyId mover =
        world.create({.kind = BodyKind::Kinematic, .colliders = {{Box{}}}, .filter = {0, 1}});
    EXPECT_EQ(world.sweep(mover, {}, {9, 0})->body, far);
    EXPECT_TRUE(world.overlaps(mover, {{4, 0}}).empty());
    world.setPose(far, {{4, 0.75}});
    const Overlap overlap = world.overlaps(mover, {{4, 0}}).at(0);
    EXPECT_NEAR(overlap.depth, 0.25, 1e-9);
    EXPECT_THAT(overlap.normal, isNear(Vec2{0, -1}, 1e-9));
}

TEST_P(AnyBackend, ASweepKeepsItsClearanceAndSlidesAlongWhatItTouches) {
    addFloor();
    const auto hit = world.sweep(Box{}, {{3, 4.6}}, {0, -8}, {}, 0.1);
    EXPECT_NEAR(hit->fraction, 0.5, 1e-9);
    EXPECT_THAT(hit->point, isNear(Vec2{3, 0}, 1e-9));
    for (const Geometry& shape : {Geometry(Box{}), Geometry(Circle{})}) {
        EXPECT_TRUE(world.overlaps(shape, {{0, 0.5}}).empty());
        EXPECT_EQ(world.sweep(shape, {{0, 0.5}}, {1, -1}, {}, 0.1)->fraction, 0);
        EXPECT_FALSE(world.sweep(shape, {{0, 0.5}}, {5, 0}, {}, 0.1));
        EXPECT_FALSE(world.sweep(shape, {{0, 0.4}}, {0, 1}));
    }
}

TEST_P(AnyBackend, ASweepStopsJustWhereOverlapBegins) {
    Random random(1, Stream::Effects);
    int hits = 0;
    for (int trial = 0; trial < 300; ++trial) {
        const BodyId obstacle = addStatic(randomShape(random));
        const Geometry shape = randomShape(random);
        const Pose from{Rotation::of(random.between(0, 7))({6, 0}), random.between(0, 7)};
        const Vec2 way = Rotation::of(random.between(-0.4, 0.4))(from.position * -2);
        const auto overlapsAt = [&](double fraction) {
            return !world.overlaps(shape, {from.position + way * fraction, from.angle}).empty();
        };
        const auto hit = world.sweep(shape, from, way);
        for (int i = 0; i <= 20; ++i)
            ASSERT_FALSE(overlapsAt((hit ? hit->fraction : 1) * i / 20)) << trial;
        ASSERT_TRUE(!hit || overlapsAt(hit->fraction + 1e-5)) << trial;
        hits += hit ? 1 : 0;
        world.destroy(obstacle);
    }
    EXPECT_GT(hits, 100);
}

TEST_P(AnyBackend, TriggersReportEnterStayAndExitInOrderOfIds) {
    const BodyId zone = world.create(
        {.kind = BodyKind::Static, .colliders = {{Box{{2, 9}}}}, .filter = {0, ~maskOf(7)}, .trigger = true});
    addStatic(Box{});
    const auto visitor = [&](double y, int group) {
        return world.create({.kind = GetParam().dynamics ? BodyKind::Dynamic : BodyKind::Kinematic,
                             .pose = {{-2.1, y}},
                             .velocity = {{30, 0}},
                             .colliders = {{Circle{}}},
                             .filter = {group}});
    };
    const BodyId first = visitor(4, 0);
    const BodyId second = visitor(2, 0);
    visitor(-2, 7);

    std::string story;
    run(0.25, [&] {
        for (const TriggerEvent& event : world.triggers()) {
            EXPECT_EQ(event.trigger, zone);
            story += (event.visitor == first ? "ESX" : "esx")[static_cast<int>(event.touch)];
        }
        if (story.size() == 6)
            world.destroy(second);
    });
    EXPECT_EQ(story, "EeSsSsSxSSSSSSSSX");
    EXPECT_NEAR(velocityOf(first).x, 30, 1e-4);
}

TEST_P(AnyBackend, UnsoundBodiesAreRefusedWithTheCause) {
    const auto refusal = [&](const Geometry& shape) { return refusalOf([&] { addStatic(shape); }); };
    EXPECT_THAT(refusal(Box{{5, 0.01}}), HasSubstr("too thin"));
    EXPECT_THAT(refusal(Circle{-1}), HasSubstr("too thin"));
    EXPECT_THAT(refusal(Convex{{{0, 0}, {1, 1}, {2, 2}}}), HasSubstr("too thin"));
    EXPECT_THAT(refusal(Outline{}), HasSubstr("too thin"));
    EXPECT_THAT(refusal(Outline{{{0, 0}, {2, 2}, {2, 0}, {0, 3}}}), HasSubstr("cross"));
    EXPECT_THAT(refusal(Chain{{{0, 0}}}), HasSubstr("two points"));
    EXPECT_TRUE(world.bodies().empty());
}

TEST(Backends, BuiltinSaysWhatItLacksAndWhoHasIt) {
    const BackendRegistry registry = makeBackends();
    World world(registry.named("builtin"));
    const std::string refusal = refusalOf([&] { world.create(shaped(Box{}, {})); });
    EXPECT_THAT(refusal, HasSubstr("lacks dynamic bodies"));
    for (const Backend& backend : registry.dynamic())
        EXPECT_THAT(refusal, HasSubstr(backend.name));
    EXPECT_THAT(refusalOf([&] { registry.named("havok"); }), HasSubstr("builtin"));
    EXPECT_EQ(&registry.named(""), &registry.all().front());
}

TEST(Backends, OneThatIsNotBuiltSaysHowToGetIt) {
    const BackendRegistry registry(makeBackends().all(), {{"clockwork", "Wind it up."}});
    EXPECT_THAT(refusalOf([&] { registry.named("clockwork"); }), HasSubstr("Wind it up."));
    EXPECT_THAT(refusalOf([&] { registry.named("havok"); }), testing::Not(HasSubstr("Wind it up.")));
}

TEST(CollisionMatrix, NamesUpToThirtyTwoGroupsAndPartsThemBothWays) {
    CollisionMatrix matrix;
    const int red = matrix.add("red");
    const int blue = matrix.add("blue");
    matrix.setCollides(red, blue, false);
    EXPECT_EQ(matrix.add("red"), red);
    EXPECT_FALSE(matrix.filterOf(blue).collidesWith(matrix.filterOf(red)));
    EXPECT_TRUE(matrix.filterOf(red).collidesWith(matrix.filterOf(red)));
    for (int i = 3; i < groupCount; ++i)
        matrix.add(std::to_string(i));
    EXPECT_THROW(matrix.add("one more"), InputError);
}

TEST(Decomposition, TilesAnyStarWithConvexPieces) {
    Random random(2, Stream::Effects);
    for (int trial = 0; trial < 200; ++trial) {
        Polygon star(4 + random.below(40));
        for (int i = 0; i < std::ssize(star); ++i)
            star[i] = Rotation::of(4 * quarterTurn * i /
                                   static_cast<double>(star.size()))({1.0 + random.below(3), 0});
        double covered = 0;
        for (const Polygon& piece : convexPieces(simplified(star), 8)) {
            ASSERT_TRUE(isConvex(piece) && piece.size() <= 8);
            covered += signedArea(piece);
        }
        ASSERT_NEAR(covered, area(simplified(star)), 1e-9) << trial;
    }
}

} // namespace tumblegrid::physics
