#include "libphysics/solid_jigsaw/solid_pieces.hpp"
#include "libpuzzle/jigsaw/cutter.hpp"
#include "tests/libphysics/world/world_fixture.hpp"

namespace tumblegrid::physics {

/// Six columns by four rows of pieces 100 wide. Piece 7 has 1, 6, 8 and 13 for neighbours.
class SolidJigsaw : public testing::TestWithParam<Backend> {
protected:
    static constexpr double snapRadius = 20;

    const Layout& layout() const { return table.layout(); }
    Vec2 shiftOf(PieceId piece) const { return layout().state(piece).at.shift; }
    void begin() { solid.emplace(table, deal, GetParam(), 1); }

    /// Gives how many ticks it took.
    int settle() {
        int ticks = 1;
        while (solid->tick(table) && ticks < 900)
            ++ticks;
        EXPECT_LT(ticks, 900) << "it never came to rest";
        return ticks;
    }

    /// Carries a piece's grip to a point at a steady speed, and lets go at once or after a pause.
    DropResult carry(PieceId piece, Vec2 to, bool thrown = false) {
        const Vec2 from = layout().grip(piece);
        table.lift(piece, from);
        for (int tick = 1; tick <= (thrown ? 10 : 20); ++tick) {
            table.carry(lerp(from, to, std::min(1.0, tick / 10.0)));
            solid->tick(table);
        }
        return table.drop(snapRadius);
    }

    /// Engines know the outlines only to within a fortieth of a piece each.
    void expectAllApartOnTheTable() const {
        for (PieceId piece = 0; piece < cut.count(); ++piece)
            for (const Vec2 home : cut.outline(piece)) {
                const Vec2 point = layout().state(piece).at.toTable(home);
                ASSERT_TRUE(layout().table().grown(4).contains(point)) << piece;
                for (const PieceId other : layout().near({point, point})) {
                    const auto covered = [&](Vec2 off) { return layout().covers(other, point + off); };
                    ASSERT_FALSE(layout().state(other).group != layout().state(piece).group &&
                                 std::ranges::all_of(corners(Rect::around({}, {10, 10})), covered))
                        << piece << " lies on " << other;
                }
            }
    }

    Cut cut{planCut({.width = 600, .height = 400, .pieces = 24, .seed = 1})};
    Deal deal = dealPieces(cut, false, 1);
    Table table{cut, deal};
    std::optional<SolidPieces> solid;
};

INSTANTIATE_TEST_SUITE_P(World, SolidJigsaw, testing::ValuesIn(makeBackends().dynamic()), backendName);
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(SolidJigsaw);

TEST_P(SolidJigsaw, PiecesPourFromTheBoxEvenAfterAResume) {
    Pour::pack(table);
    begin();
    for (PieceId piece = 0; piece < cut.count(); ++piece)
        EXPECT_TRUE(solid->box().value().contains(layout().grip(piece)));
    for (int tick = 0; tick < 60; ++tick)
        solid->tick(table);
    begin();
    EXPECT_TRUE(solid->box());
    settle();
    EXPECT_FALSE(solid->box());
    EXPECT_FALSE(table.canUndo());
    expectAllApartOnTheTable();
}

TEST_P(SolidJigsaw, ATableAtRestStaysJustAsItIs) {
    begin();
    settle();
    EXPECT_EQ(layout().states(), deal.states);
    EXPECT_TRUE(table.takeUnsaved().empty());
}

TEST_P(SolidJigsaw, ALiftedPiecePassesOverTheRestAndShovesWhatItIsPutOn) {
    begin();
    const Vec2 onOther = layout().grip(20) + Vec2{15, 10};
    table.lift(7, layout().grip(7));
    for (PieceId other = 0; other < cut.count(); ++other) {
        table.carry(layout().grip(other));
        solid->tick(table);
    }
    EXPECT_EQ(layout().states(), deal.states);

    carry(7, onOther);
    table.takeUnsaved();
    settle();
    EXPECT_GT(distance(layout().grip(20), deal.states[20].at.toTable(cut.shape(20).grip)), 20);
    EXPECT_THAT(table.takeUnsaved(), testing::Contains(testing::Field(&PieceChange::piece, 20)));
    expectAllApartOnTheTable();

    table.undo();
    EXPECT_EQ(shiftOf(7), deal.states[7].at.shift);
    settle();
    expectAllApartOnTheTable();
}

TEST_P(SolidJigsaw, AThrownPieceSlidesOnAndNudgesAnother) {
    begin();
    carry(0, {450, 200});
    carry(23, {20, 200});
    settle();
    EXPECT_THAT(layout().grip(0), isNear(Vec2{450, 200}, 0.1));
    carry(23, {250, 200}, true);
    settle();
    EXPECT_GT(layout().grip(23).x, 290);
    EXPECT_GT(layout().grip(0).x, 500);
}

TEST_P(SolidJigsaw, AGlancingBlowTurnsAPieceAndLiftingStraightensIt) {
    begin();
    carry(0, {450, 200});
    carry(23, {20, 260});
    settle();
    carry(23, {250, 260}, true);
    settle();
    const std::vector<PieceState> struck = layout().states();
    EXPECT_GT(std::abs(struck[0].at.tilt), 0.05);
    begin();
    settle();
    EXPECT_EQ(layout().states(), struck) << "after a resume";

    const Vec2 grip = layout().grip(0);
    table.lift(0, grip);
    EXPECT_EQ(layout().state(0).at.tilt, 0);
    EXPECT_THAT(layout().grip(0), isNear(grip, 1e-9));
    table.putBack();
    EXPECT_EQ(layout().states(), struck);
}

TEST_P(SolidJigsaw, APieceJoinsATiltedNeighbourWhereThatLies) {
    const PiecePose tilted{{150, -60}, 0, 0.4};
    table.slideTo(7, tilted);
    begin();
    EXPECT_EQ(carry(8, tilted.toTable(cut.shape(8).grip) + Vec2{4, 3}), DropResult::Joined);
    EXPECT_EQ(layout().state(8).at, tilted);
}

TEST_P(SolidJigsaw, OnlyPiecesThatWereDealtTurnedSlideToAnotherWayUp) {
    for (const bool rotate : {false, true}) {
        deal = dealPieces(cut, rotate, 1);
        table = Table(cut, deal);
        begin();
        solid->shake();
        settle();
        int changed = 0;
        for (PieceId piece = 0; piece < cut.count(); ++piece) {
            changed += layout().state(piece).at.turns != deal.states[piece].at.turns ? 1 : 0;
            EXPECT_LE(std::abs(layout().state(piece).at.tilt), (rotate ? 0.51 : 2) * quarterTurn);
        }
        EXPECT_EQ(changed > 0, rotate);
        expectAllApartOnTheTable();
    }
}

TEST_P(SolidJigsaw, NoShakeOrThrowLosesAPiece) {
    begin();
    for (PieceId piece = 0; piece < 4; ++piece) {
        carry(piece * 5, layout().table().centre() + Rotation::of(piece)({5000, 0}), true);
        solid->shake();
        settle();
        expectAllApartOnTheTable();
    }
    EXPECT_NE(shiftOf(23), deal.states[23].at.shift);
}

TEST_P(SolidJigsaw, AGroupSlidesAsOneAndCarriesWhatIsPutOnIt) {
    begin();
    const Vec2 shift{60, 70};
    for (const PieceId piece : {7, 8, 13, 14})
        carry(piece, cut.shape(piece).grip + shift);
    ASSERT_EQ(layout().groupOf(7).size(), 4U);
    carry(23, layout().bounds(layout().groupOf(7)).centre());
    settle();
    EXPECT_THAT(shiftOf(7), isNear(shift, 0.1));
    EXPECT_EQ(table.pieceAt(layout().grip(23)), 23);

    solid->shake();
    settle();
    EXPECT_NE(shiftOf(7), shift);
    EXPECT_EQ(shiftOf(14), shiftOf(7));
}

TEST_P(SolidJigsaw, ItCanBeSolvedAndPlacedPiecesStay) {
    begin();
    for (PieceId piece = 0; piece < cut.count(); ++piece) {
        EXPECT_GE(carry(piece, cut.shape(piece).grip + Vec2{5, -4}), DropResult::Placed);
        solid->shake();
    }
    settle();
    EXPECT_TRUE(table.isSolved());
    EXPECT_EQ(shiftOf(0), Vec2{});
}

} // namespace tumblegrid::physics
