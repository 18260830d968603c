#include "libgrid/bot/bot.hpp"
#include "tests/support/grid/grid_player.hpp"

#include <gmock/gmock.h>

namespace tumblegrid {
namespace {

using enum Ruleset;

/// An O in the middle of a wide modern field; its box starts in column 15.
GridPlayer tableWith(const Handling& handling) {
    GameSetup setup = setupOf(Modern, "OOO");
    setup.rules.width = 32;
    setup.handling = handling;
    return GridPlayer(setup);
}

/// The piece's column after each of the next ticks.
std::vector<int> columnsOver(GridPlayer& table, int ticks) {
    std::vector<int> columns;
    while (std::ssize(columns) < ticks)
        columns.push_back(table.play("1").at().box.x);
    return columns;
}

GameSetup setupFor(Goal goal, Ruleset ruleset, std::string_view queue = {}, std::string_view field = {}) {
    GameSetup setup = setupOf(ruleset, queue, field);
    setup.goal = goal;
    return setup;
}

// Handling ------------------------------------------------------------------------------------------------

TEST(Handling, AKeyMovesAtOnceThenAfterTheDelayThenAtTheRepeatRate) {
    GridPlayer table = tableWith({.delay = 4, .repeat = 2});
    EXPECT_EQ(table.play("+right").at().box.x, 16);
    EXPECT_THAT(columnsOver(table, 9), testing::ElementsAre(16, 16, 16, 16, 17, 17, 18, 18, 19));
    EXPECT_EQ(table.play("-right 20").at().box.x, 19);
}

TEST(Handling, ARepeatComesOnTheFirstTickThatIsNotBeforeItsTime) {
    GridPlayer slow = tableWith({.delay = 1.5, .repeat = 1.25});
    EXPECT_THAT(columnsOver(slow.play("+right"), 8), testing::ElementsAre(16, 16, 17, 18, 19, 19, 20, 21));
    GridPlayer quick = tableWith({.delay = 1, .repeat = 0.4});
    EXPECT_THAT(columnsOver(quick.play("+right"), 5), testing::ElementsAre(16, 17, 19, 22, 24));
}

TEST(Handling, AFractionOfTheDelayCountsFromWhenTheKeyWentDown) {
    for (const auto& [delay, lead, firstRepeat] : {std::tuple(2.5, 9, 3), {2.5, 10, 2}, {2.0, 19, 2}}) {
        GridPlayer table = tableWith({.delay = delay, .repeat = 30});
        table.game.apply({.action = Action::Right, .lead = static_cast<std::uint8_t>(lead)});
        EXPECT_EQ(std::ranges::count(columnsOver(table, 5), 16), firstRepeat) << delay << " " << lead;
    }
}

TEST(Handling, AFractionOfTheDelayCutCountsToo) {
    GridPlayer table = tableWith({.delay = 1, .repeat = 0.5, .delayCut = 2.5});
    EXPECT_THAT(columnsOver(table.play("+right cw"), 5), testing::ElementsAre(16, 16, 16, 18, 20));
}

TEST(Handling, AChangeHoldsAtOnce) {
    GridPlayer table = tableWith({.delay = 10, .repeat = 2});
    const Handling wanted{
        .delay = 1.25, .repeat = 0, .delayCut = 0.5, .softDropFactor = 7, .keepCharge = false};
    for (const Input& change : table.game.setup().handling.changesTo(wanted))
        table.game.apply(change);
    EXPECT_EQ(table.game.setup().handling, wanted);
    EXPECT_THAT(columnsOver(table.play("+right"), 3), testing::ElementsAre(16, 16, 30));
}

TEST(Level, TheStartingOneSetsTheSpeedAndThePoints) {
    GameSetup setup = setupOf(Modern, "IO", "###....###");
    setup.level = 19;
    GridPlayer table(setup);
    EXPECT_LT(table.play("1").at().box.y, 0);
    EXPECT_EQ(table.play("hard").tally().score, 19 * (100 + 800));
    EXPECT_EQ(table.game.level(), 19);
}

TEST(Sprint, CountsFinesseFaults) {
    EXPECT_EQ(
        GridPlayer(setupFor(Goal::Sprint, Modern, "O")).play("left left left left hard").tally().wastedKeys,
        3);
}

TEST(Handling, ClassicRepeatsTenTimesASecond) {
    EXPECT_EQ(GridPlayer(Classic, "O").play("+left 31").at().box.x, 8 - 6);
}

TEST(Handling, RepeatZeroGoesStraightToTheWallAndTheChargeCarriesOver) {
    GridPlayer table = tableWith({.delay = 3, .repeat = 0});
    EXPECT_THAT(columnsOver(table.play("+left"), 4), testing::ElementsAre(14, 14, 14, 0));
    EXPECT_EQ(table.play("hard 1").at().box.x, 0);
}

TEST(Handling, TheDelayCutPausesRepeatsAfterATurnOrANewPiece) {
    GridPlayer table = tableWith({.delay = 1, .repeat = 1, .delayCut = 3});
    EXPECT_EQ(table.play("3 +right 3").at().box.x, 18);
    EXPECT_THAT(columnsOver(table.play("cw"), 5), testing::ElementsAre(18, 18, 18, 19, 20));
    EXPECT_THAT(columnsOver(table.play("hard"), 4), testing::ElementsAre(15, 15, 15, 16));
}

TEST(Handling, SoftDropIsAFactorOfGravity) {
    EXPECT_EQ(tableWith({.softDropFactor = 5}).play("+soft 60").at().box.y, 14);
    EXPECT_EQ(tableWith({.softDropFactor = Handling::instantDrop}).play("+soft 1").at().box.y, 0);
}

TEST(Handling, TheNewestKeyWinsAndTheOlderResumes) {
    GridPlayer table(Modern, "O");
    EXPECT_EQ(table.play("+right 30").at().box.x, 8);
    EXPECT_EQ(table.play("+left 5").at().box.x, 7);
    EXPECT_EQ(table.play("-left 2").at().box.x, 8);
}

TEST(Handling, ReleasingOneOfTwoKeysKeepsTheChargeOrMovesOnce) {
    GridPlayer keeps = tableWith({.delay = 4, .repeat = 1});
    EXPECT_THAT(columnsOver(keeps.play("+right +left 4 -left"), 3), testing::ElementsAre(16, 17, 18));
    GridPlayer recharges = tableWith({.delay = 4, .repeat = 1, .keepCharge = false});
    EXPECT_THAT(columnsOver(recharges.play("+right +left 4 -left"), 5),
                testing::ElementsAre(16, 16, 16, 16, 17));
}

TEST(Handling, InputsOfOneTickApplyInOrder) {
    GridPlayer table(Modern, "OO");
    EXPECT_EQ(table.play("hard left").rows(), (Rows{"....##....", "....##...."}));
    EXPECT_EQ(table.at().box.x, 3);
}

TEST(Handling, AHardDropJustAfterAnAutomaticLockIsIgnoredUntilPressedAfresh) {
    GridPlayer table(Classic, "OOO", "##..##");
    while (table.tally().pieces == 0)
        table.play("1");
    // The rows' clearing takes longer than the guard, which only starts with the next piece.
    EXPECT_EQ(table.play("12 5 +hard 30").tally().pieces, 1);
    EXPECT_EQ(table.play("-hard hard").tally().pieces, 2);
    EXPECT_EQ(table.play("hard").tally().pieces, 3);
}

TEST(Handling, TurnsHoldsAndShiftsPressedBeforeTheSpawnApplyToIt) {
    GameSetup setup = setupOf(Modern, "OTL", "####..####");
    setup.rules.clearTicks = 30;
    EXPECT_EQ(GridPlayer(setup).play("hard +ccw 30").at().turns, 3);
    EXPECT_EQ(GridPlayer(setup).play("hard 25 left 5").at().box.x, 2);
    GridPlayer held(setup);
    EXPECT_EQ(held.play("hard 25 hold cw hard 5").letter(), 'L');
    EXPECT_EQ(held.at().turns, 1);
    EXPECT_EQ(held.tally().pieces, 1);
    EXPECT_EQ(GridPlayer(setup).play("hard cw 30").at().turns, 0) << "a tap long before is forgotten";
}

// Goals ---------------------------------------------------------------------------------------------------

std::optional<Ending> endingAfterARow(Goal goal, Ruleset ruleset, int linesBefore) {
    GameSetup setup = setupFor(goal, ruleset, "O", "##..##");
    setup.start.lines = linesBefore;
    return GridPlayer(setup).play("hard").game.ending();
}

TEST(Goals, SprintAndModernMarathonEndAtTheirRows) {
    EXPECT_FALSE(endingAfterARow(Goal::Sprint, Classic, 38));
    EXPECT_EQ(endingAfterARow(Goal::Sprint, Classic, 39), Ending::Goal);
    EXPECT_FALSE(endingAfterARow(Goal::Marathon, Modern, 148));
    EXPECT_EQ(endingAfterARow(Goal::Marathon, Modern, 149), Ending::Goal);
    EXPECT_FALSE(endingAfterARow(Goal::Marathon, Classic, 999));
    EXPECT_FALSE(endingAfterARow(Goal::Practice, Modern, 999));
}

TEST(Goals, UltraEndsAfterTwoMinutesAndNothingMovesThen) {
    GameSetup setup = setupFor(Goal::Ultra, Modern);
    setup.rules.height = 60;
    GridPlayer table(setup);
    EXPECT_FALSE(table.play("7199").game.ending());
    EXPECT_EQ(table.play("1").game.ending(), Ending::Goal);
    const std::uint64_t atTheEnd = table.game.checksum();
    EXPECT_EQ(table.play("left hard hold 50").game.checksum(), atTheEnd);
}

TEST(Goals, PracticeNeverSpeedsUp) {
    GameSetup setup = setupFor(Goal::Practice, Modern, "O");
    setup.start.lines = 500;
    EXPECT_EQ(GridPlayer(setup).play("60").at().box.y, 18);
}

TEST(Goals, DigStartsWithRowsOfOneHoleEach) {
    const GridPlayer table(setupFor(Goal::Dig, Modern));
    const Rows rows = table.rows();
    ASSERT_EQ(rows.size(), 10U);
    EXPECT_EQ(table.snapshot().rowsToGoal, 10);
    for (std::size_t y = 0; y < rows.size(); ++y) {
        EXPECT_EQ(std::ranges::count(rows[y], '.'), 1);
        EXPECT_TRUE(y == 0 || rows[y] != rows[y - 1]);
    }
}

TEST(Goals, DigTakesAFieldsGarbageOrPutsItsOwnUnderTheField) {
    GridPlayer own(setupFor(Goal::Dig, Modern, "OI", "....##....\n###....###"));
    EXPECT_EQ(own.snapshot().rowsToGoal, 2);
    GridPlayer sparse(setupFor(Goal::Dig, Modern, "O", "#LLL..LLLL"));
    EXPECT_FALSE(sparse.game.ending());
    EXPECT_EQ(sparse.play("hard").game.ending(), Ending::Goal);

    const GridPlayer lifted(setupFor(Goal::Dig, Modern, "O", "TTT......."));
    EXPECT_EQ(lifted.rows().front(), "###.......");
    EXPECT_EQ(lifted.snapshot().rowsToGoal, 9);
}

TEST(Limits, ThePieceLimitWaitsForRestAndTheTickLimitDoesNot) {
    GameSetup setup = setupOf(Classic, "O", "##..##");
    setup.maxPieces = 1;
    GridPlayer table(setup);
    EXPECT_FALSE(table.play("hard 11").game.ending());
    EXPECT_EQ(table.play("1").game.ending(), Ending::Limit);
    EXPECT_FALSE(table.snapshot().board.piece);

    setup.maxTicks = 5;
    EXPECT_EQ(GridPlayer(setup).play("100").tally().ticks, 5);
}

TEST(Figures, CountPaceKeysAndEachPiece) {
    GridPlayer table(Modern, "IO");
    table.play("30 hard 30 left left hard");
    EXPECT_DOUBLE_EQ(table.tally().piecesPerSecond(), 2);
    EXPECT_DOUBLE_EQ(table.tally().keysPerPiece(), 2);
    ASSERT_GE(table.game.history().size(), 2U);
    EXPECT_EQ(table.game.history()[1],
              (PieceRecord{{{2, 1}, {2, 2}, {3, 1}, {3, 2}}, 3, 1, table.tally().score}));
}

// Practice ------------------------------------------------------------------------------------------------

TEST(Undo, RestoresPileHoldQueueAndRandomiserBackToTheStart) {
    const GameSetup setup = setupFor(Goal::Practice, Modern, "O", "####..####");
    const std::array<std::string_view, 9> moves{
        "hard",    "hold hard",           "left left left hard",    "hold right right right hard",
        "cw hard", "left left left hard", "right right right hard", "hold hard",
        "hard"};
    GridPlayer table(setup);
    std::vector<std::uint64_t> before;
    for (const std::string_view move : moves) {
        before.push_back(table.game.checksum());
        table.play(move);
    }
    const std::uint64_t end = table.game.checksum();
    for (; !before.empty(); before.pop_back())
        EXPECT_EQ(table.play("undo").game.checksum(), before.back());
    EXPECT_EQ(table.play("hold undo undo").game.checksum(), GridPlayer(setup).game.checksum());
    EXPECT_TRUE(table.game.history().empty());
    for (const std::string_view move : moves)
        table.play(move);
    EXPECT_EQ(table.game.checksum(), end);
}

TEST(Undo, TakesBackATopOutButOnlyInPractice) {
    GridPlayer table(setupFor(Goal::Practice, Classic));
    while (!table.game.ending())
        table.play("hard");
    const int pieces = table.tally().pieces;
    EXPECT_TRUE(table.play("undo").game.hasPiece());
    EXPECT_EQ(table.tally().pieces, pieces - 1);
    EXPECT_EQ(GridPlayer(Modern, "O").play("hard undo").tally().pieces, 1);
}

int wastedBy(std::string_view queue, std::string_view words) {
    return GridPlayer(setupFor(Goal::Practice, Modern, queue)).play(words).tally().wastedKeys;
}

TEST(WastedKeys, AreThoseBeyondTheFewestThatWouldDo) {
    EXPECT_EQ(wastedBy("O", "+left 30 -left hard"), 0);
    EXPECT_EQ(wastedBy("O", "left left left left hard"), 3);
    EXPECT_EQ(wastedBy("O", "cw left right hard"), 3);
    EXPECT_EQ(wastedBy("T", "cw cw cw hard"), 2);
    EXPECT_EQ(wastedBy("T", "cw cw hard"), 0) << "nobody needs a half-turn key";
    EXPECT_EQ(wastedBy("S", "cw left hard"), 1);
    EXPECT_EQ(wastedBy("T", "+soft 5 -soft left right hard"), 0) << "tucks and spins are not judged";
}

TEST(Hint, ShowsTheClearAndTheHoldThatItNeeds) {
    const std::string_view well = "#########.\n#########.\n#########.\n#########.";
    const GridPlayer table(Classic, "I", well);
    const Plan hint = hintFor(table.game.situation()).value();
    EXPECT_FALSE(hint.hold);
    EXPECT_EQ(cellsAt(*findShape(table.game.setup().shapes, 'I'), hint.landing),
              (Cells{{9, 0}, {9, 1}, {9, 2}, {9, 3}}));

    GameSetup lastRows = setupFor(Goal::Sprint, Modern, "SI", well);
    lastRows.start.lines = 36;
    const Plan swap = hintFor(GridPlayer(lastRows).game.situation()).value();
    EXPECT_TRUE(swap.hold);
    EXPECT_EQ(swap.letter, 'I');
    EXPECT_FALSE(hintFor(GridPlayer(Classic, "O", "##..##").play("hard").game.situation()));
}

} // namespace
} // namespace tumblegrid
