#include "libgrid/board/block_files.hpp"
#include "libgrid/board/moves.hpp"
#include "tests/support/grid/grid_player.hpp"

#include <gmock/gmock.h>

#include <set>

namespace tumblegrid {
namespace {

constexpr Ruleset modern = Ruleset::Modern;

std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i)
        all += text;
    return all;
}

/// Soft drop goes straight down, so "+soft 1 -soft" grounds a piece.
GridPlayer quickTable(std::string_view queue, std::string_view field = {}) {
    GameSetup setup = setupOf(modern, queue, field);
    setup.handling.softDropFactor = Handling::instantDrop;
    return GridPlayer(setup);
}

/// Every award of the words played.
std::vector<Award> awardsOf(GridPlayer& table, std::string_view words) {
    table.game.takeEvents();
    return table.play(words).game.takeEvents().awards;
}

// Kicks ---------------------------------------------------------------------------------------------------

/// The places that a turn tries when none fits, in order.
Cells triedShifts(char letter, int from, int quarters) {
    Cells tried;
    turned(Rules::of(modern), *findShape(standardShapes(), letter), {{}, from}, quarters, [&](Placement at) {
        tried.push_back(at.box);
        return false;
    });
    return tried;
}

TEST(Kicks, AreTriedInThePublishedOrder) {
    // 0>R, R>2, 2>L, L>0, then 0>L, R>0, 2>R, L>2.
    const std::vector<Cells> usual{
        {{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}, {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
        {{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}},    {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
        {{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}},    {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
        {{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}, {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}};
    const std::vector<Cells> ofI{
        {{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}, {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
        {{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}, {{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}},
        {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}, {{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
        {{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}, {{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}};
    for (int turn = 0; turn < 8; ++turn) {
        const int quarters = turn < 4 ? 1 : 3;
        for (const char letter : std::string_view("JLSTZ"))
            EXPECT_EQ(triedShifts(letter, turn % 4, quarters), usual[turn]) << letter << turn;
        EXPECT_EQ(triedShifts('I', turn % 4, quarters), ofI[turn]) << turn;
        EXPECT_EQ(triedShifts('O', turn % 4, quarters), Cells{Cell{}});
    }
}

TEST(Kicks, TheFirstThatFitsWinsOnTheBoard) {
    // The upright I's own column is blocked. Two left and one right are both free, and two left comes first.
    GridPlayer table(modern, "I", ".....#....\n" + repeated("#.........\n", 17));
    EXPECT_EQ(table.play("cw").cells(), (Cells{{3, 17}, {3, 18}, {3, 19}, {3, 20}}));
}

TEST(Kicks, AHalfTurnOnTheFloorStepsUp) {
    GridPlayer table = quickTable("T");
    EXPECT_EQ(table.play("+soft 1 -soft flip").cells(), (Cells{{3, 1}, {4, 0}, {4, 1}, {5, 1}}));
}

// Pieces --------------------------------------------------------------------------------------------------

TEST(Modern, PiecesAppearAboveTheFieldAndFallOneRowIfTheyCan) {
    EXPECT_EQ(GridPlayer(modern, "I").cells(), (Cells{{3, 19}, {4, 19}, {5, 19}, {6, 19}}));
    EXPECT_EQ(GridPlayer(modern, "O").cells(), (Cells{{4, 19}, {4, 20}, {5, 19}, {5, 20}}));
    EXPECT_EQ(GridPlayer(modern, "T", repeated("....#.....\n", 20)).cells(),
              (Cells{{3, 20}, {4, 20}, {4, 21}, {5, 20}}));
    EXPECT_EQ(GridPlayer(modern, "T", "#.................").at().box.x, 7);
}

TEST(Modern, DealsBagsOfSevenAfterTheGivenQueueAndShowsFive) {
    PieceQueue queue(setupOf(modern, "SS"));
    EXPECT_EQ(queue.previews().size(), 5U);
    EXPECT_EQ(queue.take(), 'S');
    EXPECT_EQ(queue.take(), 'S');
    std::set<std::string> orders;
    for (int i = 0; i < 20; ++i) {
        std::string bag;
        while (bag.size() < 7)
            bag += queue.take();
        EXPECT_TRUE(std::ranges::is_permutation(bag, std::string_view("IOTLJSZ"))) << bag;
        orders.insert(bag);
    }
    EXPECT_GT(orders.size(), 17U);
}

TEST(Modern, HoldWorksOnceAPieceAndReturnsItUnturned) {
    GridPlayer table(modern, "TIO");
    const Placement spawn = table.at();
    EXPECT_EQ(table.play("cw left 100 hold").letter(), 'I');
    EXPECT_EQ(table.play("hold").letter(), 'I');
    EXPECT_FALSE(table.snapshot().canHold);
    EXPECT_EQ(table.play("hard hold").letter(), 'T');
    EXPECT_EQ(table.at(), spawn);
    EXPECT_EQ(table.snapshot().held, 'O');
}

TEST(Modern, EndsByBlockOutOrLockOutButOneVisibleCellSurvives) {
    const std::string pillar = repeated("....#.....\n", 19);
    EXPECT_EQ(GridPlayer(modern, "O", pillar + "....#.....").play("hard").game.ending(), Ending::ToppedOut);
    EXPECT_EQ(GridPlayer(modern, "OO", pillar).play("hard").game.ending(), Ending::ToppedOut);
    EXPECT_FALSE(
        GridPlayer(modern, "OO", repeated("#.........\n", 19)).play("+left 30 -left hard").game.ending());
    const std::string beside = repeated("......#...\n", 21);
    EXPECT_EQ(GridPlayer(modern, "OI", beside).play("hold").game.ending(), Ending::ToppedOut);
}

// Gravity and locking -------------------------------------------------------------------------------------

TEST(Gravity, FollowsTheFormulaUpToTwentyRowsATick) {
    for (int level = 1; level <= 25; ++level) {
        const double rowsASecond = std::min(1200.0, 1 / std::pow(0.8 - 0.007 * (level - 1), level - 1));
        EXPECT_NEAR(static_cast<double>(Rules::of(modern).fallSpeed(level)) / rowPerSecond, rowsASecond,
                    rowsASecond / 1000);
    }
    GridPlayer table(modern, "O");
    EXPECT_EQ(table.play("59").at().box.y, 19);
    EXPECT_EQ(table.play("1").at().box.y, 18);

    GameSetup fastest = setupOf(modern, "O");
    fastest.goal = Goal::Ultra;
    fastest.start.lines = 180;
    EXPECT_EQ(GridPlayer(fastest).play("1").at().box.y, 0);
}

TEST(Gravity, GoesOnWhileAPieceIsTurnedAgainstAWall) {
    GridPlayer table(modern, "O");
    EXPECT_EQ(table.play("+left" + repeated(" cw 5", 36)).at().box, (Cell{0, 16}));
}

TEST(LockDelay, IsHalfASecondFromLandingAtAnyGravityAndSoftDropDoesNotLock) {
    GridPlayer slow(modern, "O");
    EXPECT_EQ(slow.play("1140").at().box.y, 0);
    EXPECT_EQ(slow.play("29").tally().pieces, 0);
    EXPECT_EQ(slow.play("1").tally().pieces, 1);

    GridPlayer soft = quickTable("O");
    EXPECT_EQ(soft.play("+soft 30").tally().pieces, 0);
    EXPECT_EQ(soft.play("1").tally().pieces, 1);
}

TEST(LockDelay, MovesRestartItAndTheFifteenthLocks) {
    for (const std::string_view pair : {" 29 left 29 right", " 29 cw 29 cw"}) {
        GridPlayer table = quickTable("O");
        EXPECT_EQ(table.play("+soft 1 -soft" + repeated(pair, 7)).tally().pieces, 0);
        EXPECT_EQ(table.play("left").tally().pieces, 1);
    }
}

TEST(LockDelay, BlockedMovesDoNothing) {
    GridPlayer table = quickTable("O", "...#..#...");
    EXPECT_EQ(table.play("+soft 1 -soft" + repeated(" 1 left right", 29)).tally().pieces, 0);
    EXPECT_EQ(table.play("1").tally().pieces, 1);
}

TEST(LockDelay, OnlyANewLowestRowGivesResetsBack) {
    GridPlayer ledge = quickTable("O", "....######");
    ledge.play("+soft 1 -soft" + repeated(" right left", 6) + " left left +soft 1 -soft");
    EXPECT_EQ(ledge.play(repeated(" left right", 7)).tally().pieces, 0);

    // The T is kicked up and falls back to the same row.
    GridPlayer kicked = quickTable("T");
    kicked.play("+soft 1" + repeated(" cw ccw 1", 7));
    EXPECT_EQ(kicked.tally().pieces, 0);
    EXPECT_EQ(kicked.play("right").tally().pieces, 1);
}

TEST(LockDelay, SlidingOverAGapCannotGoOnForEver) {
    GridPlayer table = quickTable("O", "##..######");
    table.play("+soft 1 -soft left" + repeated(" left 2 right 2", 7));
    EXPECT_EQ(table.tally().pieces, 1);
}

TEST(LockDelay, APieceSlidOffALedgeDoesNotFallAtOnce) {
    GridPlayer table = quickTable("O", "....######");
    EXPECT_EQ(table.play("+soft 1 -soft 25 left left 59").at().box.y, 1);
    EXPECT_EQ(table.play("1").at().box.y, 0);
}

// Spins and score -----------------------------------------------------------------------------------------

TEST(Spins, TheFifthKickMakesAFullTriple) {
    GridPlayer table = quickTable("T", "##........\n#.........\n#.########\n#..#######\n#.########");
    table.play("+soft 1 -soft left left cw");
    EXPECT_EQ(table.at(), (Placement{{0, 0}, 1}));
    const std::vector<Award> awards = awardsOf(table, "hard");
    ASSERT_EQ(awards.size(), 1U);
    EXPECT_EQ(awards[0].spin, Spin::Full);
    EXPECT_EQ(awards[0].rows, 3);
    EXPECT_EQ(awards[0].points, 1600);
}

TEST(Spins, NeedATurnAsTheLastMove) {
    const std::string_view slot = "##........\n#...######\n##.#######";
    GridPlayer spun = quickTable("T", slot);
    EXPECT_EQ(awardsOf(spun, "cw left left +soft 1 -soft cw hard").at(0).points, 1200);
    GridPlayer dropped = quickTable("T", slot);
    EXPECT_EQ(awardsOf(dropped, "cw left left hard").at(0).points, 100);
}

TEST(Spins, OneCornerBesideThePointIsAMini) {
    GridPlayer table = quickTable("T", ".#########");
    const Award award = awardsOf(table, "left left left +soft 1 -soft cw hard").at(0);
    EXPECT_EQ(award.spin, Spin::Mini);
    EXPECT_EQ(award.points, 200);
}

TEST(Score, TwoQuadsEndingInAPerfectClear) {
    GridPlayer table = quickTable("II", repeated("#####.####\n", 8));
    const std::vector<Award> awards = awardsOf(table, "cw hard cw hard");
    ASSERT_EQ(awards.size(), 2U);
    EXPECT_EQ(awards[0].points, 800);
    EXPECT_EQ(awards[1].points, 1200 + 50 + 3200);
    EXPECT_EQ(table.tally().score, 5250 + 2 * 2 * 17);
}

TEST(Score, SoftDropEarnsOneARow) {
    EXPECT_EQ(GridPlayer(modern, "O").play("+soft 30").tally().score, 10);
}

std::int64_t pointsFor(Scoring& scoring, int rows, Spin spin = Spin::None, int level = 1,
                       bool perfect = false) {
    const Award lock = scoring.locked(spin, rows > 0, level);
    return rows == 0 ? lock.points : scoring.cleared({std::vector<int>(rows), 0, perfect}, level).points;
}

TEST(Score, FollowsTheTableTimesTheLevel) {
    const std::vector<std::pair<Spin, std::vector<int>>> table{{Spin::None, {0, 100, 300, 500, 800}},
                                                               {Spin::Mini, {100, 200, 400}},
                                                               {Spin::Full, {400, 800, 1200, 1600}}};
    for (const auto& [spin, byRows] : table)
        for (int rows = 0; rows < std::ssize(byRows); ++rows) {
            Scoring fresh(true);
            EXPECT_EQ(pointsFor(fresh, rows, spin, 3), 3 * byRows[rows]);
        }
    for (const auto& [rows, points] : {std::pair(1, 900), {2, 1500}, {3, 2300}, {4, 2800}}) {
        Scoring fresh(true);
        EXPECT_EQ(pointsFor(fresh, rows, Spin::None, 1, true), points);
    }
}

TEST(Score, OnlyAPlainClearEndsBackToBackAndAnyMissEndsACombo) {
    Scoring scoring(true);
    EXPECT_EQ(pointsFor(scoring, 4), 800);
    EXPECT_EQ(pointsFor(scoring, 0), 0);
    EXPECT_EQ(pointsFor(scoring, 0, Spin::Full), 400);
    EXPECT_EQ(pointsFor(scoring, 1, Spin::Mini), 300);
    EXPECT_EQ(pointsFor(scoring, 2), 300 + 50);
    EXPECT_EQ(pointsFor(scoring, 4, Spin::None, 2), 2 * (800 + 100));
}

TEST(Score, AChainMultiplies) {
    Scoring scoring(false);
    EXPECT_EQ(pointsFor(scoring, 1), 100);
    EXPECT_EQ(scoring.cleared({{0, 1}, 1}, 1).points, 600);
}

} // namespace
} // namespace tumblegrid
