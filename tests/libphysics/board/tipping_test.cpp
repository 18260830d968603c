#include "libgrid/board/tipping.hpp"
#include "libpuzzle/base/random.hpp"
#include "tests/libphysics/board/well.hpp"

namespace tumblegrid::physics::test {
namespace {

/// A well with the ghost of a piece. The pose is that of the middle of the underside of its bounds.
BoardView viewWithGhost(char letter, const Pose& ghost, std::string_view field = {}) {
    BoardView view{.width = 8, .height = 12, .traits = {.rigidBodies = true}};
    if (!field.empty())
        view.pile = parseField(field, "field", view.width, view.height);
    view.piece = Piece{.body = {.form = formOf(*findShape(standardShapes(), letter))}, .ghost = ghost};

    Rect box = bounds(Body{.pose = ghost, .form = view.piece->body.form}.parts().front());
    for (const Polygon& part : Body{.pose = ghost, .form = view.piece->body.form}.parts())
        box = box.including(bounds(part));
    view.piece->ghost.position += ghost.position - Vec2{box.centre().x, box.min.y};
    return view;
}

int wayOf(const BoardView& view) {
    return tipOf(view).value_or(Tip{}).direction;
}

TEST(Tipping, APieceTipsOverTheEdgeThatItsWeightIsBeyond) {
    const Tip right = tipOf(viewWithGhost('I', {{4, 2}}, "###.....\n###.....")).value();
    EXPECT_EQ(right.direction, 1);
    EXPECT_LT(distance(right.pivot, {3, 2}), 0.01);
    EXPECT_EQ(wayOf(viewWithGhost('I', {{4, 2}}, ".....###\n.....###")), -1);
}

TEST(Tipping, NotOnTheFloorOnABridgeOrWithItsWeightOverItsFooting) {
    EXPECT_EQ(wayOf(viewWithGhost('I', {{4, 0}})), 0);
    EXPECT_EQ(wayOf(viewWithGhost('I', {{4, 1}}, "###..###")), 0);
    EXPECT_EQ(wayOf(viewWithGhost('I', {{3, 1}}, "####....")), 0);
}

TEST(Tipping, NotWhereThereIsNoRoomToTurn) {
    EXPECT_EQ(wayOf(viewWithGhost('I', {{4, 1}}, "###.....")), 1);
    EXPECT_EQ(wayOf(viewWithGhost('I', {{4, 1}}, "###.....\n##......\n###.....")), 0);
}

TEST(Tipping, ATiltedPieceWarnsOnlyIfItHasFarToFall) {
    EXPECT_EQ(wayOf(viewWithGhost('I', {{4, 0}, 0.1})), 0);
    EXPECT_EQ(wayOf(viewWithGhost('I', {{4, 0}, 0.7})), 1);
    EXPECT_EQ(wayOf(viewWithGhost('I', {{4, 0}, -0.7})), -1);
}

TEST(Tipping, ATowerHasItsSceneryAndNoFloor) {
    BoardView view = viewWithGhost('I', {{4, 0}});
    view.tower.emplace();
    EXPECT_FALSE(footingOf({.pose = view.piece->ghost, .form = view.piece->body.form}, view));
    view.tower->scenery = {Body::ofCell({5, -1}, garbageColour)};
    EXPECT_EQ(wayOf(view), -1);
}

TEST(Tipping, NeverOnTheGrid) {
    BoardView view = viewWithGhost('I', {{4, 1}}, "###.....");
    view.traits.rigidBodies = false;
    EXPECT_EQ(wayOf(view), 0);
}

class TipForecast : public WellTest {};

TEST_P(TipForecast, AgreesWithTheEngine) {
    constexpr int drops = 70;
    Random random(1, Stream::Player);
    int warned = 0;
    int wrong = 0;
    settings.rules.height = 10;
    for (int drop = 0; drop < drops; ++drop) {
        std::string field = repeatedRow("........", 3);
        for (int x = 1; x < 8; ++x)
            for (int y = random.below(4); y > 0; --y)
                field[(3 - y) * 9 + x] = '#';

        start(std::string(1, "IOTLJSZ"[drop % 7]), field);
        tap(std::string(random.below(4), 'x'));
        wait(12);
        const bool warns = tipOf(view()).has_value();
        const double angle = piece().ghost.angle;
        tap("!");
        double turned = 0;
        waitUntil([&] {
            if (board->piece())
                turned = std::max(turned, std::abs(angleBetween(angle, piece().body.pose.angle)));
            return !board->piece();
        });
        warned += warns ? 1 : 0;
        wrong += warns != (turned > 0.2) ? 1 : 0;
    }
    EXPECT_GT(warned, drops / 14);
    EXPECT_LE(wrong, drops / 20);
}

RUN_ON_BACKENDS(TipForecast, true);

} // namespace
} // namespace tumblegrid::physics::test
