#include "apps/jigsaw/view/gestures.hpp"
#include "apps/jigsaw/view/reference_window.hpp"
#include "apps/jigsaw/view/table_painter.hpp"
#include "apps/jigsaw/view/tray_panels.hpp"
#include "libpuzzle/jigsaw/cutter.hpp"

#include <gtest/gtest.h>

namespace tumblegrid::jigsaw {

/// A picture whose left half is red and whose right half is green, so no blue comes from it but with light.
class JigsawView : public testing::Test {
protected:
    JigsawView() { camera.setViewport({{0, 50}, {1200, 650}}); }

    static Picture halves() {
        Picture picture = Picture::filled(600, 400, {200, 0, 0, 255});
        for (int y = 0; y < picture.height; ++y)
            std::fill_n(&picture.at(300, y), 300, Pixel{0, 200, 0, 255});
        return picture;
    }

    /// Joins every piece but the last, at `pose`.
    void assemble(const PiecePose& pose, bool placed = false) {
        std::vector<PieceState> states = deal.states;
        std::fill(states.begin(), states.end() - 1, PieceState{.at = pose, .placed = placed});
        table = Table(cut, deal, states);
    }

    Picture paint(const PixelBox& box, double scale, const TableLook& look = {}) const {
        return TablePainter(table, picture, look, scale).paintTable(box);
    }

    Vec2 onScreen(PieceId piece) const { return camera.view().toWindow(table.layout().grip(piece)); }

    Pyramid picture{halves()};
    Cut cut{planCut({.width = 600, .height = 400, .pieces = 24, .seed = 1})};
    Deal deal = dealPieces(cut, false, 1);
    Table table{cut, deal};
    Camera camera{deal.table, cut.pieceSide()};
    Gestures gestures{table, camera, SnapReach::Normal};
};

TEST_F(JigsawView, CoverageIsTheExactAreaAtAnyZoom) {
    Coverage coverage;
    for (const double scale : {0.05, 0.7, 2.3}) {
        Polygon outline = cut.outline(7);
        for (Vec2& point : outline)
            point = point * scale;
        const PixelBox box = PixelBox::covering(bounds(outline), 1);
        const int side = std::max(box.width(), box.height());
        coverage.fill(outline, {box.left, box.top, box.left + side, box.top + side});
        EXPECT_NEAR(coverage.mean(box.left, box.top, side) * static_cast<float>(side * side) / area(outline),
                    1, 1e-3);
    }
}

TEST_F(JigsawView, NoBackgroundShowsBetweenJoinedPieces) {
    for (const double scale : {0.11, 0.83, 1.9}) {
        const PiecePose pose{{433.37, 21.61}, 1};
        assemble(pose);
        const PixelBox box = PixelBox::covering(pose.toTable(Rect{{20, 20}, {440, 380}}), scale);
        EXPECT_TRUE(paint(box, scale, {.cloth = {0, 0, 255, 255}}) ==
                    paint(box, scale, {.cloth = {255, 255, 0, 255}}))
            << scale;
    }
}

TEST_F(JigsawView, TilesPaintedApartFitTogether) {
    const PixelBox whole = PixelBox::covering(table.layout().bounds(7), 2).grown(20);
    const PixelBox part{whole.left + 101, whole.top + 77, whole.right, whole.bottom};
    const Picture all = paint(whole, 2);
    const Picture tile = paint(part, 2);
    for (int y = 0; y < tile.height; ++y) {
        for (int x = 0; x < tile.width; ++x)
            ASSERT_NEAR(tile.at(x, y).red, all.at(x + 101, y + 77).red, 3) << x << ", " << y;
    }
}

TEST_F(JigsawView, ATurnedPieceShowsItsOwnPartOfThePicture) {
    for (int turns = 0; turns < 4; ++turns) {
        assemble({{-50, 30}, turns});
        for (const auto& [piece, colour] :
             {std::pair(7, Pixel{200, 0, 0, 255}), std::pair(10, Pixel{0, 200, 0, 255})})
            EXPECT_EQ(paint(PixelBox::covering(Rect::at(table.layout().grip(piece), {1, 1}), 1), 1).at(0, 0),
                      colour);
    }
}

TEST_F(JigsawView, ATiltedPieceShowsItsOwnPartOfThePicture) {
    const PiecePose pose{{-50, 30}, 1, 0.7};
    assemble(pose);
    const auto seenAt = [&](Vec2 home) {
        return paint(PixelBox::covering(Rect::at(pose.toTable(home), {1, 1}), 1), 1).at(0, 0);
    };
    EXPECT_EQ(seenAt(cut.shape(8).grip), (Pixel{200, 0, 0, 255}));
    EXPECT_EQ(seenAt(cut.shape(15).grip), (Pixel{0, 200, 0, 255}));
}

TEST_F(JigsawView, TheClothHasATextureAboutItsColour) {
    const Vec2 beside = deal.table.min - Vec2{7, 7};
    const Picture strip =
        paint(PixelBox::covering(Rect::at(beside, {300, 3}), 1), 1, {.cloth = {90, 90, 90, 255}});
    const auto [darkest, lightest] = std::ranges::minmax(strip.pixels, {}, &Pixel::green);
    EXPECT_NEAR(darkest.green, 82, 4);
    EXPECT_NEAR(lightest.green, 98, 4);
}

TEST_F(JigsawView, APieceStandsOutOnDarkClothAndOnPiecesOfItsOwnColour) {
    const auto paleRound = [&](PieceId piece) {
        const Picture painted = paint(PixelBox::covering(table.layout().bounds(piece), 1).grown(3), 1,
                                      {.cloth = {20, 20, 24, 255}});
        return std::ranges::count_if(painted.pixels, [](Pixel pixel) { return pixel.blue > 115; });
    };
    picture = Pyramid(Picture::filled(600, 400, {10, 10, 10, 255}));
    EXPECT_GT(paleRound(7), 300);
    picture = Pyramid(Picture::filled(600, 400, {200, 200, 0, 255}));
    assemble({}, true);
    EXPECT_EQ(paleRound(9), 0);
    table.slide(23, cut.shape(9).grip - table.layout().grip(23));
    EXPECT_GT(paleRound(23), 300);
}

TEST_F(JigsawView, APieceLostOnTheAssembledPictureCanBeHighlighted) {
    assemble({}, true);
    table.slide(23, cut.shape(9).grip - table.layout().grip(23));
    const auto glowing = [&](bool highlight) {
        const Picture painted = paint(PixelBox::covering(cut.frame(), 0.5), 0.5, {.highlight = highlight});
        return std::ranges::count_if(painted.pixels,
                                     [](Pixel p) { return p.red > 220 && p.green > 180 && p.blue < 90; });
    };
    EXPECT_EQ(glowing(false), 0);
    EXPECT_GT(glowing(true), 150);
}

TEST_F(JigsawView, ALiftedPieceLeavesTheTableAndCastsAShadow) {
    const PixelBox box = PixelBox::covering(table.layout().bounds(7), 1).grown(15);
    const auto isRed = [](Pixel pixel) { return pixel == Pixel{200, 0, 0, 255}; };
    table.lift(7, {});
    const Picture hand = TablePainter(table, picture, {}, 1).paintHand(box, table.layout(), table.held());
    EXPECT_GT(std::ranges::count_if(hand.pixels, isRed), 5000);
    EXPECT_GT(std::ranges::count_if(hand.pixels, [](Pixel p) { return p.red == 0 && p.alpha > 40; }), 500);
    const Vec2 grip = table.layout().grip(7);
    EXPECT_FALSE(isRed(paint(PixelBox::covering(Rect::at(grip, {1, 1}), 1), 1).at(0, 0)));
}

TEST_F(JigsawView, EveryPieceIsInTheFirstViewOfAnyWindow) {
    for (const Rect viewport :
         {Rect{{0, 40}, {800, 540}}, Rect{{0, 40}, {500, 1400}}, Rect{{0, 90}, {3840, 2000}}}) {
        camera.setViewport(viewport);
        for (PieceId piece = 0; piece < cut.count(); ++piece)
            EXPECT_TRUE(camera.view().toTable(viewport).contains(table.layout().bounds(piece)));
    }
}

TEST_F(JigsawView, ZoomKeepsThePointUnderThePointerAndComesToRest) {
    const Vec2 pointer{300, 200};
    const Vec2 point = camera.view().toTable(pointer);
    const double scale = camera.view().scale;
    camera.zoom(pointer, 3);
    for (int frame = 0; frame < 40; ++frame) {
        camera.update(1.0 / 60);
        ASSERT_LT(distance(camera.view().toWindow(point), pointer), 1);
    }
    EXPECT_FALSE(camera.isMoving());
    EXPECT_EQ(camera.view().scale, 3 * scale);
    camera.pan({1e6, 0});
    EXPECT_TRUE(camera.view().toTable(camera.viewport()).overlaps(deal.table));
}

TEST_F(JigsawView, DraggingStillWorksInAResizedWindow) {
    camera.setViewport({{0, 40}, {700, 900}});
    gestures.moveTo(onScreen(7) + Vec2{3, 2});
    gestures.press(false, false);
    gestures.moveTo(camera.view().toWindow(cut.shape(7).grip) + Vec2{3, 2});
    EXPECT_EQ(gestures.release(), DropResult::Placed);
}

TEST_F(JigsawView, TheEdgeScrollsOnlyWhileThereIsMoreTable) {
    gestures.moveTo(onScreen(7));
    gestures.press(false, false);
    gestures.moveTo({1198, 300});
    EXPECT_FALSE(gestures.scrollAtEdge(0.05));
    camera.zoom({600, 350}, 2);
    camera.snapToGoal();
    int steps = 0;
    while (gestures.scrollAtEdge(0.05))
        ASSERT_LT(++steps, 100);
    EXPECT_NEAR(camera.view().toWindow(deal.table.max).x, 1200, 6);
    EXPECT_LT(distance(camera.view().toWindow(table.layout().grip(7) + table.carriedBy()), {1198, 300}),
              1e-6);
}

TEST_F(JigsawView, APanelThatOpensLeavesAZoomedViewWhereItIs) {
    camera.zoom({600, 350}, 3);
    const TableView before = camera.goal();
    camera.resizeViewport({{0, 50}, {900, 650}});
    EXPECT_EQ(camera.goal(), before);
}

TEST_F(JigsawView, ATrayAlwaysShowsSomeOfItsPiecesAndScrollsToEach) {
    TrayPanels trays(table);
    trays.layOut({{900, 40}, {1176, 400}});
    table.selectWithin(deal.table);
    table.sendToTray(2);
    trays.open(2);
    for (PieceId piece = 0; piece < cut.count(); ++piece)
        EXPECT_EQ(trays.groupAt(trays.reveal(piece).centre()), piece);
    trays.dragThumb(2, 1e4);
    EXPECT_EQ(trays.cellsOf(2).back().group, trays.groupsIn(2).back());
    table.emptyTray(2, {});
    table.lift(5, {});
    table.sendToTray(2);
    EXPECT_EQ(trays.cellsOf(2).size(), 1U);
    EXPECT_FALSE(trays.thumbOf(2));
}

TEST(JigsawReference, StaysInTheRoomAndZoomsAboutThePointer) {
    const Rect room{{0, 40}, {900, 700}};
    ReferenceWindow window;
    window.settle(room, {1600, 1000});
    const Vec2 point = window.body().min + Vec2{90, 60};
    const Vec2 inPicture = point - window.picture().min;
    window.zoomAt(point, 3);
    window.settle(room, {1600, 1000});
    EXPECT_LT(distance(point - window.picture().min, inPicture * 3), 1e-6);
    for (const auto grip :
         {ReferenceWindow::Grip::Window, ReferenceWindow::Grip::Picture, ReferenceWindow::Grip::Corner}) {
        for (const Vec2 by : {Vec2{-5000, 5000}, Vec2{5000, -5000}}) {
            ReferenceWindow dragged = window;
            dragged.drag(grip, window, by);
            dragged.settle(room, {1600, 1000});
            EXPECT_TRUE(room.grown(1e-6).contains(dragged.place));
            EXPECT_TRUE(dragged.picture().contains(dragged.body().centre()));
        }
    }
}

TEST_F(JigsawView, JumpingVisitsEveryLoosePieceInTurn) {
    std::set<PieceId> visited;
    for (int jump = 0; jump < cut.count(); ++jump) {
        gestures.jump(1);
        visited.insert(table.pieceAt(camera.view().toTable(gestures.pointer())).value());
    }
    EXPECT_EQ(std::ssize(visited), cut.count());
    const Vec2 pointer = gestures.pointer();
    gestures.jump(1);
    gestures.jump(-1);
    EXPECT_EQ(gestures.pointer(), pointer);
}

} // namespace tumblegrid::jigsaw
