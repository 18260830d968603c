// Turning by sixths, dealing anew, and finding and moving pieces that are alike.

#include "libpuzzle/jigsaw/cutter.hpp"
#include "libpuzzle/jigsaw/table.hpp"

#include <gmock/gmock.h>

#include <set>

namespace tumblegrid {
namespace {

using testing::UnorderedElementsAre;

DropResult dropAtHome(Table& table, PieceId piece) {
    table.lift(piece, {});
    table.carry(table.cut().shape(piece).grip - table.layout().grip(piece));
    return table.drop(1);
}

TEST(Hexagons, AreDealtAndTurnedBySixthsAndFitOnlyUpright) {
    for (int seed = 0; seed < 5; ++seed) {
        const Cut cut(
            planCut({.width = 800, .height = 500, .pieces = 40, .style = CutStyle::Hexagons, .seed = 1}));
        Table table(cut, dealPieces(cut, true, seed, TurnStep::Sixth));
        table.setTurnStep(TurnStep::Sixth);
        std::set<int> angles;
        for (PieceId piece = 0; piece < cut.count(); ++piece) {
            const int dealt = table.layout().state(piece).at.inTwelfths();
            angles.insert(dealt);
            for (int left = (12 - dealt) % 12 / 2; left > 0; --left) {
                ASSERT_EQ(dropAtHome(table, piece), DropResult::Lay);
                const Vec2 grip = table.layout().grip(piece);
                table.lift(piece, grip);
                table.turnHeld(1);
                ASSERT_LT(distance(table.layout().grip(piece), grip), 1e-6);
                table.drop(1);
            }
            dropAtHome(table, piece);
        }
        EXPECT_THAT(angles, UnorderedElementsAre(0, 2, 4, 6, 8, 10));
        EXPECT_TRUE(table.isSolved());
    }
}

TEST(Hexagons, ThatWereStoredAtAQuarterTurnGoToTheNextSixth) {
    const PiecePose stored{.turns = 1};
    EXPECT_EQ(stored.steppedAbout({}, 1, TurnStep::Sixth).inTwelfths(), 4);
    EXPECT_EQ(stored.steppedAbout({}, -1, TurnStep::Sixth).inTwelfths(), 2);
    EXPECT_EQ(PiecePose{}.steppedAbout({}, -1, TurnStep::Sixth).inTwelfths(), 10);
    EXPECT_EQ(stored.turnCode(), 1);
}

class Gathering : public testing::Test {
protected:
    Gathering() {
        for (PieceId piece = 0; piece < cut.count(); ++piece)
            traits.push_back({1.0 * (piece % 12)});
    }

    void expectApart(const std::set<PieceId>& pieces) const {
        for (const PieceId one : pieces)
            for (const PieceId other : pieces)
                EXPECT_TRUE(one == other ||
                            !table.layout().bounds(one).overlaps(table.layout().bounds(other)));
    }

    Cut cut{planCut({.width = 800, .height = 600, .pieces = 48, .seed = 1})};
    Table table{cut, dealPieces(cut, false, 1)};
    std::vector<Traits> traits; ///< Every twelfth piece looks the same.
};

TEST_F(Gathering, TheLikesOfAPlacedPieceComeFromTableAndTraysAsOneMove) {
    dropAtHome(table, 5);
    table.lift(17, {});
    table.sendToTray(2);
    const std::vector<PieceState> before = table.layout().states();
    table.liftLike(5, traits, 3, {-200, 50});
    EXPECT_THAT(table.held(), UnorderedElementsAre(17, 29, 41)) << "and not its neighbours";
    table.putBack();
    EXPECT_EQ(table.layout().states(), before);

    table.liftLike(5, traits, 3, {-200, 50});
    table.drop(1);
    expectApart({17, 29, 41});
    for (const PieceId piece : {17, 29, 41})
        EXPECT_LT(distance(table.layout().grip(piece), {-200, 50}), 4 * cut.pieceSide());
    table.undo();
    EXPECT_EQ(table.layout().states(), before);
}

TEST_F(Gathering, AmongPiecesThatLookTheSameItGivesNothingAway) {
    std::ranges::fill(traits, Traits{0});
    int neighbours = 0;
    for (int seed = 0; seed < 40; ++seed) {
        table = Table(cut, dealPieces(cut, false, seed));
        table.liftLike(0, traits, 12, {});
        neighbours += static_cast<int>(
            std::ranges::count_if(cut.shape(0).neighbours, [&](PieceId each) { return table.isHeld(each); }));
    }
    EXPECT_NEAR(neighbours, 40 * 2 * 12.0 / 48, 12);
}

TEST_F(Gathering, ASelectionInATrayGoesToAnotherTrayOrTheTableTogether) {
    table.selectWithin(table.layout().table());
    table.sendToTray(1);
    table.selectWithin(table.layout().table());
    EXPECT_THAT(table.selection(), testing::IsEmpty())
        << "a rectangle on the table takes nothing from a tray";
    table.selectLike(3, traits, 3);
    EXPECT_THAT(table.selection(), UnorderedElementsAre(3, 15, 27, 39));
    EXPECT_EQ(table.groupsIn(1)[44], 3);
    table.sendToTray(2);
    EXPECT_THAT(table.groupsIn(2), UnorderedElementsAre(3, 15, 27, 39));

    table.setSelected(0, true);
    table.setSelected(3, true);
    table.setSelected(15, true);
    EXPECT_THAT(table.selection(), UnorderedElementsAre(3, 15)) << "it is all in one place";
    table.emptyTray(2, {});
    EXPECT_THAT(table.groupsIn(2), UnorderedElementsAre(27, 39));

    table.selectLike(0, traits, 7);
    const std::set<PieceId> selected = table.selection();
    table.lift(0, {-250, 300}, true);
    table.drop(1);
    EXPECT_EQ(table.groupsIn(1).size(), 36U);
    expectApart(selected);
}

TEST_F(Gathering, ANewDealMovesThePiecesAndCanBeUndone) {
    const std::vector<PieceState> first = table.layout().states();
    for (PieceId piece = 0; piece < cut.count(); ++piece) {
        EXPECT_EQ(table.hasWholeBorder(), false);
        if (cut.shape(piece).borderSides > 0)
            dropAtHome(table, piece);
    }
    EXPECT_TRUE(table.hasWholeBorder());
    Random random(2, Stream::Scatter);
    table.restart(&random);
    std::set<PieceId> all;
    for (PieceId piece = 0; piece < cut.count(); ++piece) {
        EXPECT_NE(table.layout().state(piece).at, first[piece].at);
        EXPECT_FALSE(table.layout().bounds(piece).overlaps(cut.frame()));
        all.insert(piece);
    }
    expectApart(all);
    table.undo();
    EXPECT_TRUE(table.hasWholeBorder());
}

} // namespace
} // namespace tumblegrid
