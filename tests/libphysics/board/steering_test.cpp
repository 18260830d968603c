#include "libphysics/board/coverage.hpp"
#include "libphysics/board/force_control.hpp"
#include "libpuzzle/base/random.hpp"
#include "tests/libphysics/board/well.hpp"

namespace tumblegrid::physics::test {
namespace {

/// What holds for every style and control scheme that a backend can play.
class PieceSteering : public WellTest {
protected:
    template <class Check>
    void inEachStyle(Steering scheme, Check check) {
        for (const PhysicsStyle style : {PhysicsStyle::Snap, PhysicsStyle::Free}) {
            SCOPED_TRACE(testing::Message() << "style " << int(style) << ", scheme " << int(scheme));
            settings.style = style;
            settings.control = scheme;
            if (style == PhysicsStyle::Snap || settings.backend.dynamics)
                check();
        }
    }

    template <class Check>
    void inEachStyleAndScheme(Check check) {
        inEachStyle(Steering::Steps, check);
        inEachStyle(Steering::Force, check);
    }

    Vec2 position() const { return piece().body.pose.position; }
};

TEST_P(PieceSteering, ASteeredIEntersAOneWideSlotAHundredTimesInAHundred) {
    settings.clearAt = 1;
    inEachStyle(Steering::Steps, [&] {
        Random random(4, Stream::Player);
        int entered = 0;
        for (int trial = 0; trial < 100; ++trial) {
            const int slot = random.below(10);
            std::string row(10, '#');
            row[slot] = '.';
            start("I", repeatedRow(row, 4));
            wait(random.below(20));
            tap("x");
            for (int step = 0; step < std::abs(slot - 5); ++step) {
                wait(random.below(4));
                tap(slot < 5 ? "<" : ">");
            }
            if (trial % 2 == 0)
                tap("!");
            else
                press(Action::SoftDrop);
            waitForLock();
            entered += seen<event::Locked>().at(0).cells ==
                       std::vector<Cell>{{slot, 0}, {slot, 1}, {slot, 2}, {slot, 3}};
        }
        EXPECT_EQ(entered, 100);
    });
}

TEST_P(PieceSteering, NoHardDropPassesThroughALedge) {
    settings.rules.height = 60;
    inEachStyleAndScheme([&] {
        for (const Shape& shape : shapes) {
            start({shape.letter()}, ".########.\n" + repeatedRow(".#......#.", 3));
            tap("!");
            waitForLock();
            EXPECT_EQ(std::ranges::min(seen<event::Locked>().at(0).cells, {}, &Cell::y).y, 4);
        }
    });
}

TEST_P(PieceSteering, PushingNeverBulldozesThePile) {
    inEachStyleAndScheme([&] {
        start("O", "..T.......");
        waitUntil([&] { return position().y < 1.4; });
        press(Action::Left);
        waitForLock();
        EXPECT_NEAR(view().pile.front().pose.position.x, 2.5, 0.02);
        EXPECT_EQ(rows().back(), "..###.....");
    });
}

TEST_P(PieceSteering, SpinningAgainstAWallNeverClimbsOrLeavesTheWell) {
    inEachStyleAndScheme([&] {
        start("L");
        press(Action::Left);
        double lowest = position().y;
        for (int tick = 0; board->piece(); ++tick) {
            ASSERT_LT(tick, 15 * ticksPerSecond);
            if (tick % 7 == 0) {
                release(Action::Clockwise);
                press(Action::Clockwise);
            }
            lowest = std::min(lowest, position().y);
            ASSERT_LT(position().y, lowest + 0.6);
            game->tick();
        }
        EXPECT_GT(boundsOf(view().pile.at(0)).min.x, -0.03);
    });
}

TEST_P(PieceSteering, NoPieceCanBeKeptAliveForEver) {
    settings.rules = Rules::of(Ruleset::Modern);
    inEachStyleAndScheme([&] {
        for (const std::string_view keys : {"x", "xz", "<>", "x<z>f"}) {
            start("I");
            press(Action::SoftDrop);
            waitForTouch();
            release(Action::SoftDrop);
            for (int tick = 0; game->tally().pieces == 0; ++tick) {
                ASSERT_LT(tick, 8 * ticksPerSecond) << keys;
                tap(keys.substr(tick % keys.size(), 1));
                game->tick();
            }
        }
    });
}

TEST_P(PieceSteering, UnderForceATapOfAnyLengthIsAColumnOrAQuarterTurn) {
    inEachStyle(Steering::Force, [&] {
        for (const int ticksDown : {0, 2, 5, 8, ForceControl::tapTicks}) {
            start("L");
            const double x = position().x;
            for (const Action action : {Action::Right, Action::Clockwise, Action::Right}) {
                press(action);
                wait(ticksDown);
                release(action);
                wait(2);
            }
            wait(20);
            EXPECT_NEAR(position().x, x + 2, 0.01) << ticksDown;
            EXPECT_NEAR(piece().body.pose.angle, -quarterTurn, 0.01) << ticksDown;
        }
    });
}

TEST_P(PieceSteering, ATapAfterAFreeTwistKeepsTheTiltAndATurnSquaresIt) {
    inEachStyle(Steering::Force, [&] {
        start("L");
        press(Action::Clockwise);
        wait(ForceControl::tapTicks + 9);
        release(Action::Clockwise);
        wait(50);
        const double tilted = piece().body.pose.angle;
        EXPECT_THAT(tilted / -quarterTurn, testing::AllOf(testing::Gt(1.1), testing::Lt(1.5)));
        tap("<");
        wait(10);
        EXPECT_NEAR(piece().body.pose.angle, tilted, 0.01);
        tap("x");
        wait(10);
        EXPECT_NEAR(piece().body.pose.angle, -2 * quarterTurn, 0.01);
    });
}

TEST_P(PieceSteering, HeldKeysPushWithInertiaUpToACap) {
    settings.rules.width = 32;
    inEachStyle(Steering::Force, [&] {
        const auto speed = [&] {
            const double before = position().x;
            game->tick();
            return (position().x - before) * ticksPerSecond;
        };
        start("T");
        press(Action::Right);
        wait(ForceControl::tapTicks);
        EXPECT_THAT(speed(), testing::AllOf(testing::Gt(0), testing::Lt(2)));
        wait(30);
        EXPECT_NEAR(speed(), ForceControl::topSpeed, 0.01);
        release(Action::Right);
        EXPECT_GT(speed(), ForceControl::topSpeed / 2);
        wait(60);
        EXPECT_NEAR(speed(), 0, 0.02);
    });
}

TEST_P(PieceSteering, ATwistTurnsThePieceInThePlaneAboutItsBox) {
    inEachStyle(Steering::Force, [&] {
        start("L");
        const double x = position().x;
        press(Action::Clockwise);
        wait(30);
        EXPECT_LT(piece().body.pose.angle, -1);
        EXPECT_NEAR(position().x, x, 1e-4);
        EXPECT_NEAR(piece().body.area(), 4, 1e-9);
    });
}

TEST_P(PieceSteering, LookingAtTheBoardMoreOftenChangesNothing) {
    inEachStyleAndScheme([&] {
        const auto play = [&](int framesPerTick) {
            start("T");
            press(Action::Left);
            press(Action::Clockwise);
            press(Action::SoftDrop);
            waitUntil([&] {
                for (int frame = 0; frame < framesPerTick; ++frame) {
                    view();
                    board->diagnose();
                }
                return game->ending().has_value();
            });
            return game->checksum();
        };
        EXPECT_EQ(play(0), play(3));
    });
}

TEST_P(PieceSteering, ADragKeepsItsGrabOffsetNeverTeleportsAndStopsAtThePile) {
    inEachStyleAndScheme([&] {
        start("O", repeatedRow("###...............", 19));
        const Vec2 grip{0.7, -0.4};
        point(Input::Kind::Grab, position() + grip);
        point(Input::Kind::Drag, Vec2{14, 10} + grip);
        wait(1);
        EXPECT_LT(position().x, 11);
        wait(40);
        EXPECT_NEAR(position().x, 14, 0.05);
        EXPECT_NEAR(position().y, 9.5, 0.6);

        point(Input::Kind::Drag, {-5, 30});
        wait(40);
        EXPECT_NEAR(position().x, 4, 0.05);
        EXPECT_LT(position().y, 9);
    });
}

RUN_ON_BACKENDS(PieceSteering, false);

} // namespace
} // namespace tumblegrid::physics::test
