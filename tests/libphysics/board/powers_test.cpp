#include "libphysics/board/coverage.hpp"
#include "libphysics/scene/file/scene_file.hpp"
#include "tests/libphysics/board/well.hpp"
#include "tests/support/soak/soak_game.hpp"

namespace tumblegrid::physics::test {
namespace {

/// A rock from x = 6 to 12, with every piece coming in over its middle.
class Powers : public WellTest {
protected:
    Powers() {
        powers = true;
        settings.rules.falls = false;
        settings.stage =
            parseScene(R"({"settings": {"friction": 0.9}, "tower": {"base": [-3, 3], "finish": 60},
            "bodies": [{"kind": "static", "box": [6, 8], "at": [0, -4]}]})",
                       "rock");
    }

    bool cast(Power power) {
        Events events;
        return board->cast(power, events);
    }
    void hit(Action action) {
        press(action);
        release(action);
    }
    void drop(std::string_view keys = "") {
        waitForPiece();
        tap(std::string(keys) + "!");
        waitForLock();
    }
    int lives() const { return view().tower->lives; }
    Rect boundsOfLast() const { return boundsOf(view().pile.back()); }
    PowerSlot slot() const {
        Snapshot now;
        game->describe(now);
        return now.powers.value();
    }

    /// One cell of the bar lies on the rock.
    static constexpr std::string_view overTheEdge = ">>>>>>>>";
};

TEST_P(Powers, HeightEarnsOneAtATime) {
    start("OOOOOOOOOOO");
    const auto stack = [&](int squares) {
        for (; squares > 0; --squares, wait(20))
            drop();
        drop("<<<<");
    };
    stack(2);
    EXPECT_EQ(slot().earned, 0);
    stack(1);
    ASSERT_TRUE(slot().held);
    const Power first = *slot().held;
    stack(3);
    EXPECT_EQ(slot().earned, 1);
    hit(Action::Throw); // There is no rival.
    hit(Action::Shake);
    EXPECT_EQ(slot().held, first);
    hit(Action::Power);
    EXPECT_EQ(slot().held, std::nullopt);
    EXPECT_EQ(slot().used, 1);
}

TEST_P(Powers, GlueStoneAndTakingBackEachSaveAPieceThatWouldFall) {
    const auto livesAfter = [&](std::optional<Power> before, std::optional<Power> after) {
        start("IO");
        EXPECT_TRUE(!before || cast(*before));
        drop(overTheEdge);
        wait(10);
        EXPECT_TRUE(!after || cast(*after));
        wait(240);
        return lives();
    };
    EXPECT_EQ(livesAfter({}, {}), 2);
    EXPECT_EQ(livesAfter(Power::Glue, {}), 3);
    EXPECT_NEAR(view().pile.at(0).pose.angle, 0, 0.05);
    EXPECT_EQ(livesAfter({}, Power::Stone), 3);
    EXPECT_EQ(view().tower->set.size(), 1U);
    EXPECT_EQ(livesAfter({}, Power::TakeBack), 3);
    EXPECT_TRUE(view().pile.empty());
    EXPECT_EQ(view().tower->landed, 0);
}

TEST_P(Powers, OneWithNothingToActOnIsKeptAndOneDuringALandingWaitsForIt) {
    start("OOO");
    for (const Power power : {Power::Stone, Power::Brace, Power::TakeBack})
        EXPECT_FALSE(cast(power));
    drop();
    const std::uint32_t first = view().pile.at(0).id;
    tap("!");
    EXPECT_TRUE(cast(Power::TakeBack));
    waitForLock();
    ASSERT_EQ(view().pile.size(), 1U);
    EXPECT_EQ(view().pile[0].id, first);
}

TEST_P(Powers, AGustTipsAThinTowerAfterItsWarningUnlessItIsBraced) {
    const auto topAfterGust = [&](bool braced) {
        start("IIIO");
        drop();
        drop("x");
        drop("x");
        EXPECT_TRUE(cast(Power::Gust));
        wait(TowerPowers::gustWarningTicks - 1);
        EXPECT_EQ(view().tower->wind, 0);
        EXPECT_TRUE(!braced || cast(Power::Brace));
        wait(300);
        return view().tower->top;
    };
    EXPECT_LT(topAfterGust(false), 6);
    EXPECT_NEAR(topAfterGust(true), 9, 0.2);
}

TEST_P(Powers, IceSkidsTheWayItWasLastMoved) {
    const auto placeAfter = [&](std::string_view keys) {
        start("OOO");
        cast(Power::Ice);
        drop("<<<<");
        drop(keys);
        wait(120);
        return boundsOfLast().centre().x;
    };
    EXPECT_NEAR(placeAfter(""), 9, 0.05);
    EXPECT_GT(placeAfter("<>"), 9.4);
    EXPECT_NEAR(placeAfter("><"), 9, 0.3); // Against its neighbour.
}

TEST_P(Powers, AGiantIsTheNextPieceEvenAfterAHold) {
    settings.rules.hold = true;
    start("OOOO");
    cast(Power::Giant);
    EXPECT_EQ(piece().body.area(), 4);
    drop();
    EXPECT_EQ(piece().body.area(), 16);
    tap("h");
    drop();
    EXPECT_NEAR(boundsOfLast().height(), 4, 0.05);
    EXPECT_EQ(piece().body.area(), 4);
}

TEST_P(Powers, BalloonsStopADropUntilTurnsHavePoppedThem) {
    start("OO");
    cast(Power::Balloon);
    drop();
    tap("xxx!");
    wait(30);
    EXPECT_EQ(piece().balloons, 1);
    EXPECT_EQ(game->tally().pieces, 1);
    drop("x");
    EXPECT_EQ(game->tally().pieces, 2);
}

TEST_P(Powers, ANudgeIsHalfACellInTheOpenAndPushesWhatAStepCannot) {
    const auto placeOfFirstAfter = [&](Action key) {
        start("OO");
        drop();
        hit(key);
        wait(6);
        EXPECT_NEAR(piece().body.pose.position.x, 9.5, 1e-3);
        tap("<<<<<");
        press(Action::SoftDrop);
        waitUntil([&] { return piece().body.pose.position.y < 1.6; });
        release(Action::SoftDrop);
        hit(key);
        wait(60);
        return view().pile.at(0).pose.position.x;
    };
    EXPECT_NEAR(placeOfFirstAfter(Action::Right), 9, 0.02);
    const double pushed = placeOfFirstAfter(Action::NudgeRight);
    EXPECT_GT(pushed, 9.2);
    EXPECT_LT(pushed, 9.8);
}

TEST_P(Powers, WhatTheyDidSurvivesARestore) {
    start("IOOO");
    cast(Power::Glue);
    cast(Power::Ice);
    drop(overTheEdge);
    drop();
    cast(Power::Giant);
    cast(Power::Gust);
    const BoardView saved = view();

    PhysicsBoard resumed(settings);
    resumed.restore({saved, saved}, findShape(shapes, 'O'));
    Events events;
    for (int tick = 0; tick < 60; ++tick)
        resumed.step({}, events);
    BoardView later;
    resumed.describe(later);
    EXPECT_NEAR(later.pile.at(0).pose.angle, 0, 0.05);
    EXPECT_EQ(later.tower->powers.icy, std::vector{later.pile.at(1).id});
    EXPECT_EQ(later.tower->powers.coming, std::vector{Power::Giant});
    EXPECT_EQ(later.tower->powers.gustLeft, saved.tower->powers.gustLeft - 60);
    EXPECT_EQ(later.piece->body.area(), 4);
}

TEST_P(Powers, AGameInWhichNoneIsPressedIsTheGameWithout) {
    std::vector<std::uint64_t> checksums;
    for (const bool on : {false, true}) {
        powers = on;
        start("OOOOOO");
        for (int count = 0; count < 5; ++count, wait(20))
            drop();
        checksums.push_back(game->checksum());
        EXPECT_EQ(game->respondsTo(Input::press(Action::NudgeLeft)), on);
    }
    EXPECT_EQ(slot().earned, 1);
    EXPECT_EQ(checksums[0], checksums[1]);
}

TEST_P(Powers, FourRowsEarnAShakeThatReachesABuriedGap) {
    settings.stage.reset();
    for (const PhysicsStyle style : {PhysicsStyle::Snap, PhysicsStyle::Free}) {
        settings.style = style;
        settings.clearAt = 0.95;
        settings.rules.width = 4;
        // A short piece roofs the gap in the bottom row, and each bar that lands on it fills a row.
        std::vector<Body> field = parseField("##.#", "field", 4, 60);
        field.push_back({.pose = {{2.5, 2.5}},
                         .form = formOf(Shape('X', 3, std::array{Cell{0, 0}, Cell{1, 0}, Cell{2, 0}}))});
        start("IIIIT", field);
        for (int rows = 1; rows <= 4; ++rows) {
            EXPECT_EQ(slot().held, std::nullopt);
            drop();
            waitUntil([&] { return game->tally().lines == rows; });
        }
        waitForPiece();
        wait(30);
        ASSERT_EQ(slot().held, Power::Shake);
        ASSERT_EQ(view().occupancy.gaps(), 1);
        hit(Action::Shake);
        EXPECT_FALSE(game->hasPiece());
        waitForPiece();
        EXPECT_EQ(game->tally().lines, 5) << styleNames.of(style);
        EXPECT_EQ(seen<event::RowsCleared>().back().chain, 1);
        EXPECT_EQ(piece().letter, 'T');
    }
}

TEST_P(Powers, RandomKeysAndRandomPowersBreakNothing) {
    for (const char* stage : {"plain", "platform", "seesaw"})
        EXPECT_EQ(soakGame({.backend = settings.backend, .stage = loadScene(stage, "stages")},
                           SoakPlayer::Powers, 3, 25)
                      .fault,
                  "")
            << stage;
    for (const PhysicsStyle style : {PhysicsStyle::Snap, PhysicsStyle::Free}) {
        const SoakReport report =
            soakGame({.rules = Rules::of(Ruleset::Modern), .backend = settings.backend, .style = style},
                     SoakPlayer::Powers, 3, 40);
        EXPECT_EQ(report.fault, "");
    }
}

RUN_ON_BACKENDS(Powers, true);

} // namespace
} // namespace tumblegrid::physics::test
