#include "libphysics/board/coverage.hpp"
#include "libphysics/board/pile.hpp"
#include "libphysics/board/slicing.hpp"
#include "libphysics/scene/solid_parts.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/random.hpp"
#include "tests/libphysics/board/well.hpp"

#include <ranges>

namespace tumblegrid::physics::test {
namespace {

Body slabOver(const Rect& rect, Colour colour = 0) {
    std::vector<Tile> tiles;
    tiles.reserve(static_cast<std::size_t>(std::ceil(rect.width())));
    for (int x = 0; x < rect.width(); ++x)
        tiles.push_back(
            {{x + 0.5, 0.5}, corners({{1.0 * x, 0}, {std::min(x + 1.0, rect.width()), rect.height()}})});
    return {0, colour, {rect.min}, std::make_shared<const std::vector<Tile>>(std::move(tiles))};
}

Body pieceAt(char letter, const Pose& pose) {
    return {0, colourOf(letter), pose, formOf(*findShape(standardShapes(), letter))};
}

TEST(Slicing, CutsATiltedBodyExactlyAlongBothEdges) {
    // An O that stands on its corner is a diamond, and its half above the row is a triangle.
    const Body diamond = pieceAt('O', {{5, 3}, quarterTurn / 2});
    const Slices slices = sliceRows(diamond, std::vector{2});
    const double tip = std::sqrt(2.0) - 1;
    ASSERT_EQ(slices.fragments.size(), 2U);
    const Body below{0, 0, diamond.pose, slices.fragments[0]};
    const Body above{0, 0, diamond.pose, slices.fragments[1]};
    EXPECT_NEAR(below.area(), tip * tip, 1e-9);
    EXPECT_NEAR(above.area(), 2, 1e-9);
    EXPECT_NEAR(slices.cleared, 2 - tip * tip, 1e-9);
    EXPECT_NEAR(boundsOf(below).max.y, 2, 1e-9);
    EXPECT_NEAR(boundsOf(above).min.y, 3, 1e-9);
}

TEST(Slicing, FragmentsOfFragmentsKeepTheAreaAndStaySolid) {
    Random random(3, Stream::Player);
    World world(makeBackends().named("builtin"));
    for (int trial = 0; trial < 400; ++trial) {
        Body body = pieceAt("IOTLJSZ" [trial % 7], {});
        for (int cut = 0; cut < 5; ++cut) {
            body.pose = {{5, random.between(4, 7)}, random.between(-4, 4)};
            std::vector<double> rowAreas(12);
            addRowAreas(body, rowAreas);
            const Slices slices = sliceRows(body, std::vector{5});
            EXPECT_NEAR(slices.cleared, rowAreas[5], 1e-8);
            double kept = 0;
            for (const Form& form : slices.fragments) {
                const Body fragment{0, 0, body.pose, form};
                kept += fragment.area();
                const Rect box = boundsOf(fragment);
                EXPECT_TRUE(box.max.y < 5 + 1e-9 || box.min.y > 6 - 1e-9);
                BodyDef def = solidOf(fragment, {skin, skin});
                def.kind = BodyKind::Kinematic;
                EXPECT_NO_THROW(world.destroy(world.create(def)));
            }
            ASSERT_NEAR(kept + slices.cleared + slices.discarded, body.area(), 1e-7);
            if (!slices.fragments.empty())
                body.form = slices.fragments[random.below(static_cast<int>(slices.fragments.size()))];
        }
    }
}

TEST(FreeStyle, IsRefusedOnABackendThatOnlyDetects) {
    EXPECT_THAT(
        [] { PhysicsBoard({.backend = makeBackends().named("builtin"), .style = PhysicsStyle::Free}); },
        testing::ThrowsMessage<InputError>(testing::HasSubstr("the free style")));
}

class Free : public WellTest {
protected:
    Free() : WellTest(PhysicsStyle::Free) { settings.control = Steering::Steps; }
};

TEST_P(Free, ARowGoesWhenItsGaugeReachesTheMark) {
    start("I", "####......");
    EXPECT_NEAR(view().rowFill[0], 0.4, 1e-9);
    tap(">>!");
    finish();
    EXPECT_NEAR(view().rowFill[0], 0.8, 0.01);
    EXPECT_EQ(game->tally().lines, 0);

    settings.clearAt = 0.75;
    start("I", "####......");
    tap(">>!");
    finish();
    EXPECT_EQ(game->tally().lines, 1);
    EXPECT_NEAR(view().area.cleared, 8, 0.1);
}

TEST_P(Free, NothingSnapsSoAPieceCanRestLeaning) {
    start("I", "...#......");
    tap("!");
    finish();
    EXPECT_THAT(view().pile.back().pose.angle, testing::AllOf(testing::Lt(-0.2), testing::Gt(-0.5)));
}

TEST_P(Free, ControlPassesOnShortlyAfterTheLanding) {
    start("OO");
    waitForTouch();
    EXPECT_LT(waitForLock(), 20);
    EXPECT_TRUE(game->hasPiece());
}

TEST_P(Free, SleepersAboveACutFall) {
    start("I", "TTTTTT....\n######....");
    wait(90);
    EXPECT_EQ(board->diagnose().sleeping.size(), 2U);
    EXPECT_FALSE(board->diagnose().contacts.empty());
    tap(">>>!");
    finish();
    EXPECT_EQ(game->tally().lines, 1);
    EXPECT_NEAR(boundsOf(view().pile.at(0)).min.y, 0, 0.02);
}

TEST_P(Free, FragmentsThatFallIntoARowSetOffAChain) {
    start("I", "TT........\n######....\n...#######");
    tap(">>>!");
    finish();
    const auto clears = seen<event::RowsCleared>();
    ASSERT_EQ(clears.size(), 2U);
    EXPECT_EQ(clears[1].chain, 1);
}

TEST_P(Free, FragmentsKeepTheirMomentum) {
    Pile pile(settings.backend, {});
    World& world = pile.world();
    const Body upright = pieceAt('I', {{5, 10}, -quarterTurn});
    BodyDef def = solidOf(upright, {});
    def.velocity = {{3, -4}, 2};
    pile.add(upright, world.create(def));
    pile.cut(std::vector{9}, 0);

    ASSERT_EQ(pile.bodies().size(), 2U);
    for (const Landed& fragment : pile.bodies()) {
        const Velocity velocity = world.state(fragment.solid).velocity;
        EXPECT_NEAR(velocity.linear.x, 3 - 2 * (world.centreOfMass(fragment.solid).y - 10), 1e-4);
        EXPECT_NEAR(velocity.linear.y, -4, 1e-4);
        EXPECT_NEAR(velocity.angular, 2, 1e-4);
    }
}

TEST_P(Free, NoHardDropPassesThroughASliver) {
    for (const char letter : std::string("IOTLJSZ")) {
        for (int turns = 0; turns < 4; ++turns) {
            settings.rules.width = 12;
            start({letter},
                  {slabOver({{2, 0}, {3, 1}}), slabOver({{9, 0}, {10, 1}}), slabOver({{2, 1}, {10, 1.1}})});
            tap(std::string(turns, 'x') + "!");
            waitForLock();
            wait(30);
            EXPECT_GT(boundsOf(view().pile.back()).min.y, 1.05) << letter << turns;
        }
    }
}

TEST_P(Free, ABodyThatFallsOnTheSteeredPieceNeverSinksIntoIt) {
    settings.control = Steering::Force;
    settings.rules.height = 30;
    start("O", {pieceAt('O', {{9, 34}, 0})});
    point(Input::Kind::Grab, piece().body.pose.position);
    const World& world = board->world();
    for (int tick = 0; tick < 90 && board->piece(); ++tick) {
        point(Input::Kind::Drag, {tick % 2 == 0 ? 8.8 : 9.2, 40});
        game->tick();
        for (const Overlap& overlap : world.overlaps(world.bodies().back(), piece().body.pose))
            ASSERT_LT(overlap.depth, 0.35) << "tick " << tick;
    }
}

TEST_P(Free, TheGameEndsOnlyWhenThePileRestsAboveTheTop) {
    start("OO", repeatedRow("...####...", 17));
    tap("!");
    waitForLock();
    waitForPiece();
    tap("!");
    finish();
    EXPECT_EQ(game->ending(), Ending::ToppedOut);

    // This one lands above the top as well, but falls off.
    start("I", repeatedRow("...#......", 19));
    tap("!");
    finish();
    EXPECT_EQ(game->ending(), Ending::Limit);
}

TEST_P(Free, ToppingOutComesAfterAWarningAsLongAsTheChallengeSays) {
    for (const Challenge challenge : {Challenge::Easy, Challenge::Normal, Challenge::Hard}) {
        settings.challenge = challenge;
        start("OOO", repeatedRow("...####...", 17));
        tap("!");
        waitForLock();
        waitForPiece();
        EXPECT_EQ(view().danger, 0);
        tap("!");
        waitUntil([&] { return view().danger > 0; });
        const int warned = waitUntil([&] { return game->ending().has_value(); });
        EXPECT_NEAR(warned, rulesOf(challenge).graceSeconds * ticksPerSecond, 2);
        EXPECT_EQ(view().danger, 1);
    }
}

TEST_P(Free, TheWarningEndsIfThePileComesDown) {
    start("IO", repeatedRow("...#......", 19));
    tap("!");
    waitUntil([&] { return view().danger > 0; });
    waitForPiece();
    EXPECT_EQ(view().danger, 0);
}

TEST_P(Free, TheChallengeSaysHowMuchOfARowIsEnoughUnlessClearAtDoes) {
    const auto rowsCleared = [&](Challenge challenge, std::string_view field) {
        settings.challenge = challenge;
        start("I", field);
        tap("!");
        finish();
        return game->tally().lines;
    };
    EXPECT_EQ(rowsCleared(Challenge::Easy, "###......."), 1);
    EXPECT_EQ(rowsCleared(Challenge::Normal, "###......."), 0);
    EXPECT_EQ(rowsCleared(Challenge::Normal, "###.....##"), 1);
    EXPECT_EQ(rowsCleared(Challenge::Hard, "###.....##"), 0);
    settings.clearAt = 0.6;
    EXPECT_EQ(rowsCleared(Challenge::Hard, "###......."), 1);
}

TEST_P(Free, ABodyNeverHangsOnTheCornersOfThoseBesideItsSlot) {
    start("O", ".S.S.S.S..........\nZ.Z.Z.Z.Z.........\nS.S.S.S.S.........");
    tap(">>>>>>!");
    finish();
    EXPECT_EQ(rows().back().substr(0, 9), "#########");
    for (const Body& body : view().pile)
        EXPECT_NEAR(body.pose.angle, 0, 0.005);
}

/// How near the drawn outlines of two bodies come.
double drawnGap(const Body& a, const Body& b) {
    double least = 1;
    for (const auto& [corners, sides] : {std::pair(a.parts(), b.parts()), std::pair(b.parts(), a.parts())})
        for (const Vec2 corner : corners | std::views::join)
            for (const Polygon& part : sides)
                for (std::size_t i = 0; i < part.size(); ++i) {
                    const Vec2 side = part[(i + 1) % part.size()] - part[i];
                    const double along = std::clamp(dot(corner - part[i], side) / dot(side, side), 0.0, 1.0);
                    least = std::min(least,
                                     contains(part, corner) ? 0 : distance(corner, part[i] + side * along));
                }
    return least;
}

TEST_P(Free, WhateverRestsTouchesTheFloorOrAnotherBodyAsItIsDrawn) {
    constexpr double unseen = 0.02;
    settings.rules.width = 10;
    settings.challenge = Challenge::Easy;
    start("TSLIZJOSTZILJTSZOLIJ");
    for (Random random(1, Stream::Player); !game->ending();
         waitUntil([&] { return game->hasPiece() || game->ending(); })) {
        tap(std::string(random.below(4), 'x'));
        const int columns = random.below(9) - 4;
        tap(std::string(std::abs(columns), columns < 0 ? '<' : '>') + '!');
        waitForLock();
    }
    const BoardView rest = view();
    EXPECT_GT(rest.area.cleared, 0) << "so there are fragments too";
    for (const Body& body : rest.pile) {
        double gap = boundsOf(body).min.y;
        for (const Body& other : rest.pile)
            gap = std::min(gap, other.id == body.id ? 1 : drawnGap(body, other));
        EXPECT_LT(gap, unseen) << "body " << body.id;
    }
}

RUN_ON_BACKENDS(Free, true);

} // namespace
} // namespace tumblegrid::physics::test
