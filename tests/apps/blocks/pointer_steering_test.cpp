#include "apps/blocks/play/pointer_steering.hpp"

#include "tests/support/grid/grid_player.hpp"

#include <gmock/gmock.h>

namespace tumblegrid::blocks {
namespace {

/// A finger on a modern game whose cells are 30 units wide.
class Finger : public testing::Test {
protected:
    void send(const ui::Event& event) {
        for (const Input& input :
             steering.handle(event, {{{0, 600}, 30}, seconds, player.game.situation().spawns}))
            player.game.apply(input);
    }

    void touch() { send(ui::PointerDown{at}); }
    void lift() { send(ui::PointerUp{at}); }

    void slide(Vec2 by, double taking) {
        const auto steps = static_cast<int>(taking * 100);
        for (int step = 0; step < steps; ++step) {
            seconds += 0.01;
            at += by / steps;
            send(ui::PointerMove{at});
        }
    }

    GridPlayer player{Ruleset::Modern, "TO"};
    const Placement start = player.at();
    PointerSteering steering;
    Vec2 at{100, 200};
    double seconds = 0;
};

TEST_F(Finger, ATapTurnsEvenIfItWobbles) {
    touch();
    slide({4, 5}, 0.1);
    lift();
    EXPECT_EQ(player.at(), (Placement{start.box, 1}));
}

TEST_F(Finger, ARestingFingerDoesNothing) {
    touch();
    slide({}, 1);
    lift();
    EXPECT_EQ(player.at(), start);
}

TEST_F(Finger, ADragMovesByWhereItBeganAndNeitherTurnsNorDrops) {
    touch();
    slide({-60, 0}, 0.05);
    slide({0, 150}, 0.6);
    lift();
    EXPECT_EQ(player.at(), start.moved({-2, -5}));
}

TEST_F(Finger, ACrookedFlickDropsInTheColumnThatWasAimedAt) {
    touch();
    slide({60, 0}, 0.3);
    slide({}, 0.2);
    slide({50, 200}, 0.1);
    lift();
    EXPECT_EQ(player.rows(), (Rows{"......#...", ".....###.."}));
}

TEST_F(Finger, AFlickThatStopsBeforeItLiftsOnlyDrags) {
    touch();
    slide({0, 150}, 0.05);
    seconds += 0.3;
    lift();
    EXPECT_EQ(player.at(), start.moved({0, -5}));
}

TEST_F(Finger, AFlickNeverDropsTheNextPiece) {
    touch();
    slide({0, 100}, 0.05);
    player.play("hard");
    lift();
    EXPECT_EQ(player.tally().pieces, 1);
}

} // namespace
} // namespace tumblegrid::blocks
