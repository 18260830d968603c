#include "libgrid/grid/grid_board.hpp"
#include "libphysics/board/lattice.hpp"
#include "libpuzzle/base/random.hpp"
#include "tests/libphysics/board/well.hpp"

namespace tumblegrid::physics::test {
namespace {

using testing::ElementsAre;

class Snap : public WellTest {};
class SnapWithDynamics : public WellTest {};

TEST_P(Snap, TapsOfOneTickLandThePieceWhereTheGridWould) {
    for (const Ruleset ruleset : {Ruleset::Classic, Ruleset::Modern}) {
        settings.rules = Rules::of(ruleset);
        Random random(1, Stream::Player);
        for (int trial = 0; trial < 70; ++trial) {
            const Shape& shape = shapes[trial % shapes.size()];
            start({shape.letter()});
            GridBoard grid(settings.rules);
            Events events;
            grid.spawn(shape, 0, events);
            for (int taps = random.below(16); taps > 0; --taps) {
                const int key = random.below(5);
                const int direction = trial % 2 == 0 ? -1 : 1;
                tap(key > 2 ? (direction < 0 ? "<" : ">") : std::string{"xfz"[key]});
                grid.steer(key > 2 ? Intent{Shift{direction}} : Turn{key + 1}, events);
            }
            ASSERT_EQ(piece().placement, grid.piece()->placement) << "trial " << trial;
            tap("!");
            grid.steer(HardDrop{}, events);
            waitUntil(
                [&] { return std::abs(piece().ghost.position.y - piece().body.pose.position.y) < 0.05; });
            const Shape& landed = *findShape(shapes, piece().letter);
            EXPECT_EQ(cellsAt(landed, nearestPlacement(landed, piece().body.pose)),
                      std::get<event::Locked>(events.back()).cells);
        }
    }
}

TEST_P(Snap, ATapIsAMoveOfAFewTicksAndNeverAJump) {
    start("T");
    const Pose from = piece().body.pose;
    tap("<x");
    EXPECT_EQ(piece().body.pose, from);
    wait(1);
    EXPECT_LT(piece().body.pose.position.x, from.position.x);
    EXPECT_GT(piece().body.pose.position.x, from.position.x - 0.9);
    wait(4);
    EXPECT_NEAR(piece().body.pose.position.x, from.position.x - 1, 1e-3);
    EXPECT_NEAR(piece().body.pose.angle, -quarterTurn, 1e-3);
}

TEST_P(Snap, FallsAtTheLevelsSpeedAndLocksHalfASecondAfterLanding) {
    start("O");
    const double top = piece().body.pose.position.y;
    wait(60);
    EXPECT_NEAR(piece().body.pose.position.y, top - 2, 1e-3);
    waitForTouch();
    EXPECT_NEAR(waitForLock(), 30 + 6, 3);
    EXPECT_TRUE(seen<event::Locked>().at(0).automatic);
    EXPECT_FALSE(seen<event::Impact>().empty());
}

TEST_P(Snap, AHardDropIsQuickAndTakesThePieceFromThePlayer) {
    start("O");
    tap("!<<");
    EXPECT_EQ(board->phase(), Phase::Settling);
    EXPECT_LT(waitForLock(), 24);
    EXPECT_THAT(rows(), ElementsAre("........##........", "........##........"));
    EXPECT_FALSE(seen<event::Locked>().at(0).automatic);
    EXPECT_EQ(seen<event::Dropped>().at(0).rows, 17);
}

TEST_P(Snap, TheTimerRestartsWhenThePieceIsAirborne) {
    start("O", repeatedRow("....##....", 6));
    waitForTouch();
    wait(20);
    tap(">>");
    wait(20);
    EXPECT_EQ(piece().locking, 0);
    finish();
    EXPECT_EQ(rows().back(), "....####..");
}

TEST_P(Snap, ALandedPieceCanBeTuckedUnderALedge) {
    start("O", "####......\n#.........\n#.........");
    waitForTouch();
    tap("<<<<<");
    finish();
    EXPECT_THAT(rows(), ElementsAre("####......", "###.......", "###......."));
}

TEST_P(Snap, ATouchedWallNeverGroundsThePiece) {
    start("I");
    tap("x");
    press(Action::Left);
    wait(200);
    EXPECT_EQ(piece().locking, 0);
    EXPECT_NEAR(piece().body.pose.position.y, 18 - 200 / 30.0, 0.01);
}

TEST_P(Snap, AClearTakesOnlyTheRowsCellsAndSplitsWhatIsLeft) {
    start("I", "##.#..\n##.###\n.#.##.");
    tap("x<!");
    waitForLock();
    EXPECT_EQ(board->phase(), Phase::Clearing);
    EXPECT_EQ(seen<event::RowsCleared>().at(0).rows, std::vector{1});
    std::vector<double> areas;
    for (const Body& body : view().pile)
        if (body.colour == colourOf('I'))
            areas.push_back(body.area());
    EXPECT_THAT(areas, ElementsAre(1, 2));
}

TEST_P(Snap, WhatFallsAfterAClearLocksAgainAndChains) {
    start("I", "T.....\n#####.\n.####.");
    tap("x>>!");
    finish();
    const auto clears = seen<event::RowsCleared>();
    ASSERT_EQ(clears.size(), 2U);
    EXPECT_EQ(clears[1].chain, 1);
    EXPECT_EQ(game->tally().score, 100 + 2 * 100);
    EXPECT_THAT(rows(), ElementsAre(".....#", ".....#"));
    EXPECT_EQ(view().area.cleared, 12);
}

TEST_P(Snap, ATallStackFallsByExactlyOneRowAndNothingPassesThrough) {
    const std::string stack = repeatedRow("TT....\nSS....", 8);
    start("I", stack + "##....");
    tap(">!");
    finish();
    EXPECT_EQ(game->tally().lines, 1);
    EXPECT_EQ(rows(), std::vector<std::string>(16, "##...."));
    for (const Body& body : view().pile)
        EXPECT_EQ(body.colour, colourOf(cellsUnder(body).front().y % 2 == 0 ? 'S' : 'T'));
}

TEST_P(Snap, TheNextPieceWaitsForTheRowsToGoSoThereIsNoFalseGameOver) {
    settings.rules.height = 4;
    start("IO", "....##\n....##\n....##");
    tap("<!");
    waitForLock();
    EXPECT_FALSE(board->piece());
    waitForPiece();
    EXPECT_EQ(game->tally().lines, 1);
}

TEST_P(Snap, ABlockedSpawnTopsOut) {
    start("O", repeatedRow("..##..", 19));
    EXPECT_EQ(game->ending(), Ending::ToppedOut);
}

TEST_P(Snap, ModernRulesKickHoldAndScoreSpins) {
    settings.rules = Rules::of(Ruleset::Modern);
    start("OT", "##........\n#.........\n#.########\n#..#######\n#.########");
    tap("h");
    ASSERT_EQ(piece().letter, 'T');
    press(Action::SoftDrop);
    waitForTouch();
    release(Action::SoftDrop);
    tap("<<x!");
    waitForLock();
    EXPECT_EQ(seen<event::Locked>().at(0).spin, Spin::Full);
    EXPECT_EQ(game->tally().lines, 3);
}

TEST_P(Snap, OwnShapesPlayOnTheSmallestField) {
    shapes = {Shape('X', 3, std::vector<Cell>{{0, 0}, {2, 0}, {1, 1}})};
    settings.rules.width = settings.rules.height = 4;
    start("X");
    finish();
    EXPECT_THAT(rows(), ElementsAre(".#..", "#.#."));
}

TEST_P(Snap, ASavedPileIsPutBackOnTheLattice) {
    const Shape& shape = *findShape(shapes, 'L');
    const Pose exact = poseOf(shape, {{3, 0}, 1});
    start("O", {Body{0, 1, {exact.position + Vec2{0.004, -0.004}, exact.angle + 0.003}, formOf(shape)}});
    EXPECT_EQ(view().pile.at(0).pose, exact);
}

TEST_P(SnapWithDynamics, AnOverhangingPieceTipsTheWayThatItsWeightPulls) {
    for (const int side : {-1, 1}) {
        start("I", repeatedRow(side < 0 ? "......#..." : "...#......", 3));
        waitForTouch();
        wait(20);
        EXPECT_GT(-side * piece().body.pose.angle, 0.2);
        finish();
        EXPECT_LT(seen<event::Locked>().at(0).cells.front().y, 3);
        EXPECT_EQ(view().area.present, 7);
    }
}

TEST_P(SnapWithDynamics, EveryPieceWhoseWeightIsBeyondItsSupportFallsOffEvenAfterAHardDrop) {
    for (const std::string_view keys : {"", "!"}) {
        for (const char letter : std::string("ITLJ")) {
            for (const std::string_view pillar :
                 {"...#......", letter == 'I' ? "......#..." : ".....#...."}) {
                start({letter}, repeatedRow(pillar, 5));
                tap(keys);
                finish();
                EXPECT_EQ(rows().size(), 5U) << letter << keys << " on " << pillar;
            }
        }
    }
}

TEST_P(SnapWithDynamics, APieceThatCanOnlyLeanSlidesOffToWhereItBalances) {
    for (const std::string_view keys : {"", "!"}) {
        start("I", "...#......");
        tap(keys);
        finish();
        EXPECT_THAT(rows(), ElementsAre("...#####.."));

        start("J", ".....#....\n...###....");
        tap(keys);
        finish();
        EXPECT_THAT(seen<event::Locked>().at(0).cells, testing::IsSupersetOf({Cell{3, 1}, Cell{4, 1}}));
    }
}

TEST_P(SnapWithDynamics, ALeaningPieceWithNowhereToSlideEasesBack) {
    start("I", "#...");
    tap("!");
    waitForLock();
    EXPECT_EQ(seen<event::Locked>().at(0).cells, (std::vector<Cell>{{0, 1}, {1, 1}, {2, 1}, {3, 1}}));
}

TEST_P(SnapWithDynamics, AHeldKeyKeepsAnOverhangingPieceLevel) {
    start("I", repeatedRow("#.........", 3));
    press(Action::Left);
    waitForLock();
    EXPECT_EQ(rows().front(), "####......");
    finish();
    EXPECT_EQ(rows().size(), 4U) << "then it falls, as nothing carries it";
}

TEST_P(SnapWithDynamics, ABouncyPieceIsLockedByTheTimeout) {
    settings.overrides = {.restitution = 1};
    start("O");
    tap("!");
    EXPECT_THAT(waitForLock(), testing::AllOf(testing::Gt(60), testing::Lt(210)));
    EXPECT_EQ(rows().size(), 2U);
}

TEST(SnapSearch, KeepsTheAngleThatThePieceTumbledTo) {
    const Body leaning{0, 0, {{5.2, 2.1}, 1.1}, formOf(*findShape(standardShapes(), 'I'))};
    EXPECT_EQ(nearestLegalPose(leaning, Occupancy(10), Support::Needed).angle, quarterTurn);
}

TEST(SnapSearch, NeverTakesAFilledCellOrHangsInTheAir) {
    Random random(2, Stream::Player);
    for (int trial = 0; trial < 300; ++trial) {
        Occupancy taken(6);
        for (int y = 0; y < 8; ++y)
            taken.setRow(y, random.below(64));
        Body body{0,
                  0,
                  {{random.between(0, 6), random.between(0, 9)}, random.between(-7, 7)},
                  formOf(standardShapes()[trial % 7])};
        body.pose = nearestLegalPose(body, taken, Support::Needed);
        for (const Cell cell : cellsUnder(body))
            EXPECT_FALSE(taken.filled(cell));
        EXPECT_TRUE(findSupported({&body, 1}, taken).front());
    }
}

RUN_ON_BACKENDS(Snap, false);
RUN_ON_BACKENDS(SnapWithDynamics, true);

} // namespace
} // namespace tumblegrid::physics::test
