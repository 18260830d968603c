#include "libgrid/grid/field.hpp"
#include "tests/support/grid/grid_player.hpp"

#include <gmock/gmock.h>

#include <map>

namespace tumblegrid {
namespace {

constexpr Ruleset classic = Ruleset::Classic;

TEST(Field, WallsFloorAndAllBeyondAreFilled) {
    const Field field(18, 23);
    EXPECT_FALSE(field.filled({0, 0}));
    EXPECT_FALSE(field.filled({17, 22}));
    for (const Cell solid :
         {Cell{-1, 0}, {-4, 5}, {18, 0}, {21, 5}, {3, -1}, {3, 23}, {-99, 0}, {0, -99}, {999, 999}})
        EXPECT_TRUE(field.filled(solid)) << solid.x << ", " << solid.y;
}

TEST(Classic, PiecesAppearCentredWithTheirTopInTheTopRow) {
    EXPECT_EQ(GridPlayer(classic, "I").cells(), (Cells{{7, 18}, {8, 18}, {9, 18}, {10, 18}}));
    EXPECT_EQ(GridPlayer(classic, "O").cells(), (Cells{{8, 17}, {8, 18}, {9, 17}, {9, 18}}));
    EXPECT_EQ(GridPlayer(classic, "T").cells(), (Cells{{7, 17}, {8, 17}, {8, 18}, {9, 17}}));
}

TEST(Classic, FallsSmoothlyTwoRowsASecondAndThirtyWithDown) {
    GridPlayer table(classic, "O");
    EXPECT_EQ(table.play("15").at().box.y, 17);
    EXPECT_DOUBLE_EQ(table.game.board().piece()->body.pose.position.y, 17.5);
    EXPECT_EQ(table.play("45").at().box.y, 15);
    EXPECT_EQ(table.play("+soft 20").at().box.y, 5);
    EXPECT_EQ(table.tally().score, 0);
}

TEST(Classic, EachLevelAddsHalfARowASecondUpToThirty) {
    const Rules rules = Rules::of(classic);
    EXPECT_EQ(rules.fallSpeed(2), rowPerSecond * 5 / 2);
    EXPECT_EQ(rules.fallSpeed(57), rowPerSecond * 30);
    EXPECT_EQ(rules.fallSpeed(500), rowPerSecond * 30);
}

TEST(Classic, LocksWhenDueToFallAndUnable) {
    GridPlayer table(classic, "O");
    EXPECT_EQ(table.play("539").tally().pieces, 0);
    EXPECT_EQ(table.at().box.y, 0);
    EXPECT_EQ(table.play("1").tally().pieces, 1);
}

TEST(Classic, ABlockedTurnIsRefusedWithoutKicksAndThereIsNoHold) {
    GridPlayer table(classic, "T");
    const Placement atWall = table.play("cw +left 60 -left").at();
    EXPECT_EQ(atWall.box.x, -1);
    EXPECT_EQ(table.play("cw ccw hold").at(), atWall);
    EXPECT_EQ(table.snapshot().held, 0);
}

TEST(Classic, RowsScoreByTheirNumberTimesTheLevel) {
    std::string field;
    for (const int points : {100, 300, 500, 800}) {
        field += "##.#\n";
        GameSetup setup = setupOf(classic, "I", field);
        EXPECT_EQ(GridPlayer(setup).play("cw hard").tally().score, points);
        setup.start.lines = 29;
        GridPlayer later(setup);
        EXPECT_EQ(later.play("cw hard").tally().score, 3 * points);
        EXPECT_EQ(later.game.level(), 4);
    }
}

TEST(Classic, RowsAboveSlideDownForAFifthOfASecond) {
    GridPlayer table(classic, "OT", "##..##");
    const auto height = [&] { return table.snapshot().board.pile.front().pose.position.y; };
    table.play("hard");
    EXPECT_EQ(table.rows(), Rows{"..##.."});
    EXPECT_DOUBLE_EQ(height(), 1.5);
    EXPECT_FALSE(table.play("11").game.hasPiece());
    EXPECT_THAT(height(), testing::AllOf(testing::Gt(0.5), testing::Lt(1)));
    EXPECT_EQ(table.play("1").letter(), 'T');
    EXPECT_DOUBLE_EQ(height(), 0.5);
}

TEST(Classic, PiecesAreUniformAndNotFromABag) {
    PieceQueue queue(setupOf(classic));
    std::map<char, int> counts;
    int repeats = 0;
    char last = 0;
    for (int i = 0; i < 7000; ++i) {
        const char letter = queue.take();
        ++counts[letter];
        repeats += std::exchange(last, letter) == letter ? 1 : 0;
    }
    EXPECT_EQ(counts.size(), 7U);
    for (const auto& [letter, count] : counts)
        EXPECT_NEAR(count, 1000, 120) << letter;
    EXPECT_NEAR(repeats, 1000, 120);
}

TEST(Classic, OverlapAtTheSpawnEndsTheGame) {
    GridPlayer table(classic, "OOOOOOOOOO");
    EXPECT_FALSE(table.play("hard hard hard hard hard hard hard hard").game.ending());
    EXPECT_EQ(table.play("hard").game.ending(), Ending::ToppedOut);
    EXPECT_EQ(table.tally().pieces, 9);
}

TEST(ClassicMistake, RowsAreClearedBeforeTheNextPieceSpawns) {
    GameSetup setup = setupOf(classic, "OO", "#..#\n#..#\n.##.\n.##.");
    setup.rules.height = 4;
    GridPlayer table(setup);
    table.play("hard 12");
    EXPECT_EQ(table.tally().lines, 2);
    EXPECT_TRUE(table.game.hasPiece());
}

TEST(ClassicMistake, TheRowOfTheMatrixsTopIsScanned) {
    GridPlayer table(classic, "I", "##.#\n#...\n#...\n#...");
    EXPECT_EQ(table.play("cw hard").tally().lines, 1);
    EXPECT_EQ(table.rows(), (Rows{"#.#.", "#.#.", "#.#."}));
}

TEST(ClassicMistake, AFlatIOnTheFloorCannotTurnIntoIt) {
    GridPlayer table(classic, "I");
    const Cells flat = table.play("+soft 36 -soft").cells();
    EXPECT_EQ(flat.front(), (Cell{7, 0}));
    EXPECT_EQ(table.play("cw").cells(), flat);
    EXPECT_EQ(table.play("ccw").cells(), flat);
    EXPECT_EQ(table.play("flip").cells(), flat);
}

TEST(ClassicMistake, ThePieceIsDrawnOnItsCellsAfterEveryTurn) {
    for (const std::string_view letter : {"I", "O", "T", "L", "J", "S", "Z"}) {
        GridPlayer table(classic, letter);
        for (int turn = 1; turn <= 4; ++turn) {
            EXPECT_EQ(table.play("cw").at().turns, turn % 4);
            Cells drawn;
            for (const Polygon& part : table.game.board().piece()->body.parts()) {
                const Vec2 centre = centroid(part);
                drawn.push_back({static_cast<int>(centre.x), static_cast<int>(centre.y)});
                EXPECT_LT(distance(centre, drawn.back().centre()), 1e-9);
            }
            EXPECT_THAT(drawn, testing::UnorderedElementsAreArray(table.cells()));
        }
    }
}

TEST(Mouse, DragsFromWhereItTookHoldAndNeverThroughATower) {
    std::string tower;
    for (int row = 0; row < 19; ++row)
        tower += "..#.......\n";
    GridPlayer table(classic, "O", tower);
    const auto point = [&](Input::Kind kind, Vec2 at) { table.game.apply(Input::pointerAt(kind, at)); };
    point(Input::Kind::Grab, {5.9, 18.9});
    point(Input::Kind::Drag, {5.9, 18.9});
    EXPECT_EQ(table.at().box, (Cell{4, 17}));
    point(Input::Kind::Drag, {7.9, 13.9});
    EXPECT_EQ(table.at().box, (Cell{6, 12}));
    point(Input::Kind::Drag, {1.9, 18});
    EXPECT_EQ(table.at().box, (Cell{3, 12}));
    point(Input::Kind::LetGo, {});
    point(Input::Kind::Drag, {9, 5});
    EXPECT_EQ(table.at().box, (Cell{3, 12}));
}

} // namespace
} // namespace tumblegrid
