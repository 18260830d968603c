#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/jigsaw/cutter.hpp"
#include "libpuzzle/jigsaw/difficulty.hpp"
#include "libpuzzle/jigsaw/joining.hpp"
#include "tests/support/jigsaw/random_play.hpp"

#include <gmock/gmock.h>

namespace tumblegrid {

/// Six columns by four rows of pieces 100 wide. Piece 7 has 1, 6, 8 and 13 for neighbours.
class JigsawTable : public testing::Test {
protected:
    static constexpr double radius = testSnapRadius;

    const Layout& layout() const { return table.layout(); }
    PieceState state(PieceId piece) const { return layout().state(piece); }

    DropResult put(PieceId piece, Vec2 shift) { return putPiece(table, piece, shift); }

    void expectSinglesApartAndOffTheFrame() const {
        for (PieceId piece = 0; piece < cut.count(); ++piece) {
            if (!layout().isSingle(piece))
                continue;
            for (const Vec2 home : cut.outline(piece)) {
                const Vec2 point = state(piece).at.toTable(home);
                ASSERT_TRUE(layout().table().contains(point));
                ASSERT_FALSE(cut.frame().contains(point));
                for (const PieceId other : layout().near({point, point}))
                    ASSERT_FALSE(other != piece && state(other).tray == state(piece).tray &&
                                 layout().covers(other, point));
            }
        }
    }

    Cut cut{planCut({.width = 600, .height = 400, .pieces = 24, .seed = 1})};
    Deal deal = dealPieces(cut, false, 1);
    Table table{cut, deal};
    const Vec2 aside{-420, 30};
};

TEST_F(JigsawTable, ShuffledPiecesLieApartOutsideTheFrame) {
    for (int seed = 0; seed < 20; ++seed) {
        table = Table(cut, dealPieces(cut, seed % 2 == 1, seed));
        expectSinglesApartAndOffTheFrame();
    }
}

TEST_F(JigsawTable, APieceIsPickedByItsTrueOutlineTopmostFirst) {
    const Rect box = layout().bounds(7);
    int misses = 0;
    for (int i = 0; i < 400; ++i) {
        const Vec2 point = box.min + Vec2{box.width() * (i % 20), box.height() * std::floor(i / 20.0)} / 20;
        const bool inside = contains(cut.outline(7), state(7).at.toHome(point));
        EXPECT_EQ(table.pieceAt(point) == 7, inside);
        misses += inside ? 0 : 1;
    }
    EXPECT_GT(misses, 40);
    put(20, layout().grip(7) - cut.shape(20).grip);
    EXPECT_EQ(table.pieceAt(layout().grip(7)), 20);
}

TEST_F(JigsawTable, ADraggedPieceKeepsItsGrabOffsetOrCentresOnRequest) {
    const Vec2 grip = layout().grip(3);
    table.lift(3, grip + Vec2{20, 10});
    EXPECT_EQ(table.carriedBy(), Vec2{});
    table.carry(grip + Vec2{25, 40});
    EXPECT_NEAR(distance(table.carriedBy(), {5, 30}), 0, 1e-9);
    table.lift(3, grip + Vec2{20, 10}, true);
    EXPECT_NEAR(distance(table.carriedBy(), {20, 10}), 0, 1e-9);
}

TEST_F(JigsawTable, NearItsHomeAPieceSnapsAndStays) {
    EXPECT_EQ(put(7, {radius + 1, 0}), DropResult::Lay);
    EXPECT_EQ(put(7, {radius - 1, 0}), DropResult::Placed);
    EXPECT_EQ(state(7).at, PiecePose{});
    EXPECT_EQ(table.pieceAt(layout().grip(7)), std::nullopt);
    put(7, aside);
    EXPECT_EQ(state(7).at, PiecePose{});
}

TEST_F(JigsawTable, RightNeighboursJoinAnywhereAndMoveAsOne) {
    put(7, aside);
    put(9, aside + Vec2{0, 8});
    EXPECT_EQ(layout().groupOf(7).size(), 1U);
    EXPECT_EQ(put(8, aside + Vec2{4, 3}), DropResult::Joined);
    EXPECT_THAT(layout().groupOf(7), testing::UnorderedElementsAre(7, 8, 9));
    EXPECT_EQ(put(9, {2, 2}), DropResult::Placed);
    EXPECT_EQ(layout().placedCount(), 3);
}

TEST_F(JigsawTable, AWrongNeighbourNeverSnaps) {
    put(7, aside);
    EXPECT_EQ(put(14, aside), DropResult::Lay) << "they only meet at a corner";
    EXPECT_EQ(put(15, aside + cut.shape(6).grip - cut.shape(15).grip), DropResult::Lay);
    EXPECT_EQ(put(1, aside + Vec2{0, 200}), DropResult::Lay) << "the right piece on the wrong side";
}

TEST_F(JigsawTable, ATurnedPieceSnapsOnlyToOneTurnedAlike) {
    const auto turnAndPut = [&](PieceId piece, Vec2 shift) {
        const Vec2 pointer = layout().grip(piece);
        table.lift(piece, pointer);
        table.turnHeld(1);
        EXPECT_NEAR(distance(layout().grip(piece), pointer), 0, 1e-9);
        table.carry(pointer + shift - state(piece).at.shift);
        return table.drop(radius);
    };
    EXPECT_EQ(turnAndPut(7, {}), DropResult::Lay);
    EXPECT_EQ(turnAndPut(8, {3, 3}), DropResult::Joined);
    EXPECT_EQ(state(8).at.toTable(Vec2{1, 0}) - state(8).at.shift, (Vec2{0, 1})) << "clockwise, with y down";
}

TEST_F(JigsawTable, ALoosePieceIsStillGrabbedWhereAPlacedOneLands) {
    put(20, cut.shape(7).grip - cut.shape(20).grip);
    put(7, {});
    EXPECT_EQ(table.pieceAt(cut.shape(7).grip), 20);
}

TEST_F(JigsawTable, AGroupDoesNotBuryASinglePiece) {
    put(7, aside);
    put(8, aside);
    put(7, layout().grip(20) - cut.shape(7).grip);
    EXPECT_EQ(table.pieceAt(layout().grip(20)), 20);
}

TEST_F(JigsawTable, TheLastLoosePieceIsAlwaysMovableAndSolvesThePuzzle) {
    put(0, {250, 150});
    for (PieceId piece = 1; piece < cut.count(); ++piece)
        put(piece, {});
    table.passTime(7);
    EXPECT_EQ(table.pieceAt(layout().grip(0)), 0);
    EXPECT_EQ(table.pieceToHint(), 0);
    put(0, {9000, -9000});
    EXPECT_TRUE(layout().table().grown(1e-6).contains(layout().grip(0)));
    EXPECT_EQ(put(0, {}), DropResult::Solved);
    table.passTime(5);
    EXPECT_EQ(table.seconds(), 7);
    EXPECT_EQ(table.pieceToHint(), std::nullopt);
}

TEST_F(JigsawTable, APictureFinishedOffTheFrameGoesHome) {
    for (PieceId piece = 0; piece < cut.count(); ++piece)
        put(piece, {70, 60});
    EXPECT_TRUE(table.isSolved());
}

TEST_F(JigsawTable, ReshuffleLeavesPlacedAndJoinedPieces) {
    put(0, {});
    put(7, aside);
    put(8, aside);
    const std::vector<PieceState> before = layout().states();
    Random random(4, Stream::Scatter);
    table.reshuffle(random);
    for (PieceId piece = 0; piece < cut.count(); ++piece)
        EXPECT_EQ(state(piece) == before[piece], piece == 0 || piece == 7 || piece == 8) << piece;
    expectSinglesApartAndOffTheFrame();
}

TEST_F(JigsawTable, ReshufflingAllFitsTheTightTableOfASmallPuzzle) {
    cut = Cut(planCut({.width = 1600, .height = 1000, .pieces = 8}));
    for (int seed = 0; seed < 30; ++seed) {
        table = Table(cut, dealPieces(cut, seed % 2 == 1, seed));
        Random random(seed, Stream::Player);
        table.reshuffle(random);
        expectSinglesApartAndOffTheFrame();
    }
}

TEST_F(JigsawTable, RestartReturnsToTheFirstLayoutAndCanBeUndone) {
    put(0, {});
    table.passTime(30);
    table.restart();
    EXPECT_EQ(layout().states(), deal.states);
    EXPECT_EQ(table.seconds(), 0);
    table.undo();
    EXPECT_EQ(layout().placedCount(), 1);
    EXPECT_EQ(table.seconds(), 30);
}

TEST_F(JigsawTable, ASelectionMovesTogetherAndIsTidied) {
    table.selectWithin({layout().table().min, {0, layout().table().max.y}});
    const std::set<PieceId> chosen = table.selection();
    ASSERT_GT(chosen.size(), 3U);
    const PieceId first = *chosen.begin();
    put(first, state(first).at.shift + Vec2{0, 5});
    for (PieceId piece = 0; piece < cut.count(); ++piece)
        EXPECT_NEAR(state(piece).at.shift.y - deal.states[piece].at.shift.y, chosen.contains(piece) ? 5 : 0,
                    1e-9);
    table.tidy();
    expectSinglesApartAndOffTheFrame();
    std::set<long> rows;
    for (const PieceId piece : chosen)
        rows.insert(std::lround(layout().bounds(piece).centre().y));
    EXPECT_LT(rows.size(), chosen.size());
}

TEST_F(JigsawTable, TraysAndTheEdgeFilterHidePieces) {
    table.toggleSelected(0);
    table.toggleSelected(7);
    table.sendToTray(2);
    EXPECT_FALSE(table.isShown(7));
    EXPECT_NE(table.pieceAt(layout().grip(7)), 7);
    EXPECT_EQ(put(8, state(7).at.shift), DropResult::Lay) << "pieces in different trays do not meet";
    table.emptyTray(2, {});
    EXPECT_EQ(table.pieceAt(layout().grip(7)), 7);
    table.setFilter({.edgesOnly = true});
    EXPECT_FALSE(table.isShown(7));
    EXPECT_TRUE(table.isShown(0));
}

TEST_F(JigsawTable, ATrayKeepsTheOrderOfArrivalAndGivesPiecesStraightToTheHand) {
    for (const PieceId piece : {9, 2, 7}) {
        table.lift(piece, {});
        table.sendToTray(3);
    }
    EXPECT_THAT(table.groupsIn(3), testing::ElementsAre(9, 2, 7));
    std::vector<Traits> traits(cut.count(), {0.0});
    traits[9] = {1};
    table.sortTray(3, traits);
    EXPECT_THAT(table.groupsIn(3), testing::ElementsAre(2, 7, 9));
    EXPECT_EQ(put(7, {}), DropResult::Placed);
    EXPECT_THAT(table.groupsIn(3), testing::ElementsAre(2, 9));
}

TEST_F(JigsawTable, JoinsCountAnywhere) {
    put(7, aside);
    EXPECT_EQ(table.joins(), 0);
    put(8, aside);
    put(9, aside);
    EXPECT_EQ(table.joins(), 2);
    put(0, {});
    put(23, {});
    EXPECT_EQ(table.joins(), 4);
    for (PieceId piece = 0; piece < cut.count(); ++piece)
        put(piece, {});
    EXPECT_EQ(table.joins(), cut.count());
}

TEST_F(JigsawTable, EdgesAreLooseUntilTheBorderIsWholeAnywhere) {
    for (PieceId piece = 0; piece < cut.count(); ++piece) {
        EXPECT_TRUE(table.hasLooseEdges());
        if (cut.shape(piece).borderSides > 0)
            put(piece, {40, 40});
    }
    EXPECT_FALSE(table.hasLooseEdges());
}

TEST_F(JigsawTable, TidiedEdgesKeepClearOfTheHiddenPieces) {
    cut = Cut(planCut({.width = 1800, .height = 1200, .pieces = 300, .seed = 1}));
    table = Table(cut, dealPieces(cut, false, 1));
    table.tidy();
    table.setFilter({.edgesOnly = true});
    const int version = table.version();
    table.tidy(shapeTraits(cut, false));
    EXPECT_NE(table.version(), version);
    expectSinglesApartAndOffTheFrame();
}

TEST_F(JigsawTable, EachArrangingCommandMovesOnlyWhatItSays) {
    cut = Cut(planCut({.width = 600, .height = 400, .pieces = 54, .seed = 1}));
    const std::vector<Traits> traits = shapeTraits(cut, false);
    int moved = 0;
    for (int seed = 0; seed < 40; ++seed) {
        table = Table(cut, dealPieces(cut, seed % 2 == 1, seed));
        Random random(seed, Stream::Player);
        for (int move = 0; move < 15; ++move)
            makeAnyMove(table, random);
        table.setFilter({seed % 3 != 0});
        for (const int tray : {1, 2, 0}) {
            for (int count = tray == 0 && seed % 4 < 2 ? 0 : 8; count > 0; --count)
                table.toggleSelected(random.below(cut.count()));
            if (tray != 0)
                table.sendToTray(tray);
        }
        const auto expectOnly = [&](const char* name, const auto& command, const auto& mayMove) {
            Table after = table;
            command(after);
            for (PieceId piece = 0; piece < cut.count(); ++piece) {
                const PieceState& now = after.layout().state(piece);
                const bool moves = now.at != state(piece).at || now.tray != state(piece).tray;
                EXPECT_TRUE(!moves || mayMove(piece)) << name << ", seed " << seed << ", piece " << piece;
                EXPECT_EQ(now.group, state(piece).group);
                moved += moves ? 1 : 0;
            }
        };
        const auto selected = [&](PieceId piece) { return table.selection().contains(piece); };
        const auto shownSingle = [&](PieceId piece) {
            return layout().isSingle(piece) && table.isShown(piece);
        };
        const auto chosen = [&](PieceId piece) {
            return shownSingle(piece) && (table.selection().empty() || selected(piece));
        };
        expectOnly("tidy", [](Table& it) { it.tidy(); }, chosen);
        expectOnly("sort", [&](Table& it) { it.tidy(traits); }, chosen);
        expectOnly("reshuffle", [&](Table& it) { it.reshuffle(random); }, shownSingle);
        expectOnly("send", [](Table& it) { it.sendToTray(3); }, selected);
        expectOnly("sort a tray", [&](Table& it) { it.sortTray(1, traits); }, [](PieceId) { return false; });
        expectOnly(
            "tip out", [](Table& it) { it.emptyTray(1, {}); },
            [&](PieceId piece) { return state(piece).tray == 1; });
    }
    EXPECT_GT(moved, 1000);
}

TEST_F(JigsawTable, TheJoinsOfTwoTablesMakeAValidOneThatHasThemAll) {
    for (int seed = 0; seed < 40; ++seed) {
        table = Table(cut, deal);
        Table other(cut, deal);
        Random random(seed, Stream::Player);
        for (int move = 0; move < 2 * seed; ++move)
            makeAnyMove(move % 2 == 0 ? table : other, random);
        EXPECT_EQ(withJoinsOf(layout(), layout().states()), layout().states());
        const Table both(cut, deal, withJoinsOf(layout(), other.layout().states()));
        for (const Table* each : {&table, &other}) {
            for (PieceId piece = 0; piece < cut.count(); ++piece) {
                const PieceState& was = each->layout().state(piece);
                EXPECT_EQ(both.layout().state(piece).group, both.layout().state(was.group).group);
                EXPECT_TRUE(both.layout().state(piece).placed || !was.placed);
            }
        }
    }
}

TEST_F(JigsawTable, UndoKeepsTheSelection) {
    table.toggleSelected(3);
    table.toggleSelected(9);
    put(3, state(3).at.shift + Vec2{0, 5});
    table.undo();
    EXPECT_THAT(table.selection(), testing::ElementsAre(3, 9));
}

TEST_F(JigsawTable, AnotherTableTakesUpTheHistoryButNoneThatDoesNotFit) {
    put(7, aside);
    put(8, aside);
    table.restart();
    Table reopened(cut, deal, layout().states());
    reopened.setHistory(table.history());
    reopened.undo();
    EXPECT_EQ(reopened.joins(), 1);

    const PieceChange fine{0, deal.states[0]};
    for (const Reversal& bad : {Reversal{{{99, {}}}}, Reversal{{{0, {.group = 1}}}}, Reversal{{fine, fine}},
                                Reversal{{fine}, -1.0}}) {
        table.setHistory({.steps = {std::make_shared<const Reversal>(bad)}, .done = 1});
        table.undo();
        EXPECT_EQ(layout().states(), deal.states);
        EXPECT_FALSE(table.canUndo() || table.canRedo());
    }
}

TEST_F(JigsawTable, FrameAndPiecesFillTheirTableAndTheOwlsFrameIsLarge) {
    for (const int count : {4, 8, 12, 24, 100, 300, 1500}) {
        for (int seed = 0; seed < (count == 8 ? 40 : 2); ++seed) {
            cut = Cut(planCut(
                {.width = 1600, .height = 1000, .pieces = count, .seed = static_cast<std::uint64_t>(seed)}));
            table = Table(cut, dealPieces(cut, seed % 2 == 1, seed));
            const Rect whole = layout().table();
            EXPECT_GT(table.workArea().width() / whole.width(), 0.8) << count;
            EXPECT_GT(table.workArea().height() / whole.height(), 0.8) << count;
            EXPECT_TRUE(count != 8 || 1600 * std::min(1264 / whole.width(), 664 / whole.height()) >= 560)
                << seed;
        }
    }
}

TEST(JigsawShapes, SortingPartsTheBorderAndBringsLikeOutlinesTogetherInAnyCut) {
    for (const CutStyle style :
         {CutStyle::Classic, CutStyle::Tetromino, CutStyle::Hexagons, CutStyle::Irregular}) {
        const Cut cut(planCut({.width = 1800, .height = 1200, .pieces = 150, .style = style, .seed = 3}));
        Table table(cut, dealPieces(cut, false, 1));
        table.selectWithin(table.layout().table());
        table.sendToTray(1);
        // Judged apart from the traits: by where two pieces differ when one is laid on the other.
        const auto unlikeness = [&] {
            int differing = 0;
            std::vector<bool> last;
            for (const PieceId piece : table.groupsIn(1)) {
                const Polygon outline = cut.outline(piece, 3);
                const Vec2 corner = centroid(outline) - Vec2{1, 1} * cut.pieceSide();
                std::vector<bool> covers;
                for (int row = 0; row < 12; ++row) {
                    for (int column = 0; column < 12; ++column)
                        covers.push_back(contains(outline, corner + Vec2{column + 0.5, row + 0.5} *
                                                                        (cut.pieceSide() / 6)));
                }
                for (std::size_t spot = 0; spot < last.size(); ++spot)
                    differing += last[spot] != covers[spot] ? 1 : 0;
                last = covers;
            }
            return differing;
        };
        const int before = unlikeness();
        table.sortTray(1, shapeTraits(cut, false));
        EXPECT_LT(unlikeness(), 0.8 * before) << static_cast<int>(style);
        EXPECT_TRUE(std::ranges::is_sorted(table.groupsIn(1), std::greater(),
                                           [&](PieceId piece) { return cut.shape(piece).borderSides; }));
    }
}

TEST_F(JigsawTable, SortingPutsLikeColoursTogether) {
    std::vector<PieceColour> colours;
    colours.reserve(cut.count());
    for (PieceId piece = 0; piece < cut.count(); ++piece)
        colours.push_back(piece % 2 == 0 ? PieceColour{200, 30, 5.0 * piece}
                                         : PieceColour{30, 200, 2.0 * piece});
    table.tidy(colourTraits(colours));
    expectSinglesApartAndOffTheFrame();
    for (PieceId red = 0; red < cut.count(); red += 2) {
        for (PieceId green = 1; green < cut.count(); green += 2)
            EXPECT_GE(layout().bounds(red).centre().x + 1e-6, layout().bounds(green).centre().x);
    }
}

TEST_F(JigsawTable, AClickOrAnAbandonedDragIsNoMove) {
    table.lift(3, layout().grip(3));
    table.drop(radius);
    table.lift(3, layout().grip(3));
    table.turnHeld(1);
    table.carry({});
    table.putBack();
    EXPECT_EQ(layout().states(), deal.states);
    EXPECT_FALSE(table.canUndo());
    EXPECT_TRUE(table.takeUnsaved().empty());
}

TEST_F(JigsawTable, SlidingIsSavedButIsNoMove) {
    table.slide(3, {4, 0});
    EXPECT_EQ(state(3).at, deal.states[3].at.moved({4, 0}));
    EXPECT_EQ(table.takeUnsaved().back().state, state(3));
    EXPECT_FALSE(table.canUndo());
}

TEST_F(JigsawTable, RandomPlayStaysValidIsAllSavedAndUndoesExactly) {
    for (int seed = 0; seed < 12; ++seed) {
        deal = dealPieces(cut, seed % 2 == 1, seed);
        table = Table(cut, deal);
        Random random(seed, Stream::Player);
        std::vector<PieceState> saved = deal.states;
        const auto expectSavedWhole = [&] {
            for (const PieceChange& change : table.takeUnsaved())
                saved[change.piece] = change.state;
            ASSERT_EQ(saved, layout().states());
            const Layout fresh(cut, deal.table, saved);
            ASSERT_EQ(fresh.placedCount(), layout().placedCount());
            for (PieceId piece = 0; piece < cut.count(); ++piece)
                ASSERT_EQ(fresh.groupOf(piece).size(), layout().groupOf(piece).size());
        };
        for (int move = 0; move < 120; ++move) {
            makeAnyMove(table, random);
            expectSavedWhole();
        }
        const std::vector<PieceState> last = layout().states();
        while (table.canUndo())
            table.undo();
        expectSavedWhole();
        EXPECT_EQ(layout().states(), deal.states);
        while (table.canRedo())
            table.redo();
        expectSavedWhole();
        EXPECT_EQ(layout().states(), last);
    }
}

TEST_F(JigsawTable, StatesThatPlayCannotReachAreRefused) {
    for (const PieceState& bad : {PieceState{.group = 99}, PieceState{.group = 1}, PieceState{.tray = -1},
                                  PieceState{.at = {{NAN, 0}}}, PieceState{.at = {{1, 0}}, .placed = true}}) {
        std::vector<PieceState> states = deal.states;
        states[0] = bad;
        EXPECT_THROW(Table(cut, deal, states), InputError);
    }
}

TEST(Difficulty, TheSnapRadiusIsAFractionOfThePieceButNeverUnderAFewScreenPixels) {
    EXPECT_GT(snapRadius(rulesOf(Difficulty::Easy).snap, 100, 1),
              snapRadius(rulesOf(Difficulty::Hard).snap, 100, 1));
    EXPECT_EQ(snapRadius(rulesOf(Difficulty::Hard).snap, 100, 0.1) * 0.1, 6);
}

} // namespace tumblegrid
