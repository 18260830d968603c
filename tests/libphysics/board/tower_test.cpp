#include "assets/assets.hpp"
#include "libphysics/scene/file/scene_file.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "tests/libphysics/board/well.hpp"
#include "tests/support/soak/soak_game.hpp"
#include "tests/support/soak/tower_game.hpp"

namespace tumblegrid::physics::test {
namespace {

class Tower : public WellTest {
protected:
    Tower() { useRock(R"("finish": 11.8)"); }

    void useStage(std::string_view name) { settings.stage = loadScene(name, "stages"); }

    /// Six cells wide, with every piece coming in over its middle.
    void useRock(const std::string& rules, const std::string& more = R"("kind": "static")") {
        settings.stage = parseScene(R"({"settings": {"friction": 0.9}, "tower": {"base": [-3, 3], )" + rules +
                                        R"(}, "bodies": [{"box": [6, 8], "at": [0, -4], )" + more + "}]}",
                                    "rock");
    }

    void dropSquares(int count) {
        for (; count > 0; --count)
            drop("");
        wait(20);
    }

    int dynamicBodies() const {
        const World& world = board->world();
        return static_cast<int>(std::ranges::count_if(
            world.bodies(), [&](BodyId body) { return world.def(body).kind == BodyKind::Dynamic; }));
    }

    void drop(std::string_view keys) {
        waitForPiece();
        tap(std::string(keys) + "!");
        waitForLock();
    }

    /// How far the tower's one piece leans or slides in three seconds.
    Pose driftOf(std::string_view stage, std::string_view keys) {
        useStage(stage);
        start("I");
        drop(keys);
        const Pose landed = view().pile.at(0).pose;
        Events events;
        auto alone = PhysicsBoard(settings);
        alone.setPile(view().pile);
        for (int tick = 0; tick < 3 * ticksPerSecond; ++tick)
            alone.step({}, events);
        BoardView later;
        alone.describe(later);
        return {later.pile.at(0).pose.position - landed.position, later.pile.at(0).pose.angle - landed.angle};
    }
};

TEST_P(Tower, ATapIsHalfACellAndNoWallHoldsAPieceOnTheBase) {
    start("OO");
    const double x = piece().body.pose.position.x;
    tap("<");
    wait(6);
    EXPECT_NEAR(piece().body.pose.position.x, x - 0.5, 1e-3);
    drop("<<<<<<<<<");
    waitUntil([&] { return !seen<event::PieceLost>().empty(); });
    EXPECT_EQ(view().tower->lives, 2);
    EXPECT_TRUE(view().pile.empty());
    EXPECT_EQ(view().area.discarded, 4);
}

TEST_P(Tower, APieceInPlayCanBeWithdrawnAndReplacedWhileTheTowerIsAtItsLine) {
    PhysicsBoard alone(settings);
    alone.setPile({Body{.pose = {{9, 12}}, .form = formOf(*findShape(shapes, 'O'))}});
    Events events;
    alone.spawn(shapes.front(), 0, events);
    alone.step({}, events);
    alone.withdraw();
    EXPECT_EQ(alone.phase(), Phase::Ready);
}

TEST_P(Tower, TheThirdFallenPieceEndsTheGame) {
    start("OOOO");
    for (int count = 0; count < 3; ++count)
        drop(">>>>>>>>>>");
    finish();
    EXPECT_EQ(game->ending(), Ending::ToppedOut);
    EXPECT_EQ(seen<event::PieceLost>().size(), 3U);
    EXPECT_EQ(view().tower->lives, 0);
}

TEST_P(Tower, ItMustStandAtTheLineForThreeSeconds) {
    start("OOOOOOO");
    for (int count = 0; count < 6; ++count) {
        EXPECT_EQ(view().tower->held, 0);
        EXPECT_GT(piece().body.pose.position.y, view().tower->top + 6);
        drop("");
    }
    EXPECT_NEAR(view().tower->top, 12, 0.1);
    EXPECT_NEAR(waitUntil([&] { return game->ending().has_value(); }), 3 * ticksPerSecond, 10);
    EXPECT_EQ(game->ending(), Ending::Goal);
}

TEST_P(Tower, TouchingTheLineAndFallingIsNoWin) {
    settings.stage->tower->finishLine = 4.5;
    start("II");
    drop("x");
    drop("<<"); // Its end lies on the upright one, above the line.
    finish();
    EXPECT_EQ(game->ending(), Ending::Limit);
}

TEST_P(Tower, EachStageActsOnWhatStandsOnIt) {
    EXPECT_LT(length(driftOf("plain", "").position), 0.02);
    EXPECT_GT(driftOf("platform", "").position.x, 1);
    EXPECT_LT(driftOf("seesaw", "x>>>>>").angle, -0.005);

    useStage("wind");
    start("O");
    wait(100);
    EXPECT_GT(view().tower->wind, 1);
    useStage("ice");
    start("O");
    EXPECT_LT(board->world().settings().material.friction, 0.15);
}

TEST_P(Tower, APieceThatGlancesOffASteepSideIsLostWithoutLanding) {
    settings.stage = parseScene(R"({"tower": {"base": [-1, 1], "finish": 9},
        "bodies": [{"kind": "static", "convex": [[0, 0], [-1.8, -4], [1.8, -4]]}]})",
                                "peak");
    start("OO");
    drop(">>>>");
    EXPECT_EQ(waitUntil([&] { return view().tower->lives == 2; }), 1);
}

TEST_P(Tower, ACollapsePlaysOutBeforeTheEnd) {
    useRock(R"("finish": 30, "lives": 1)");
    start("OO");
    drop(">>>>>>>>>>");
    waitUntil([&] { return view().tower->lives == 0; });
    EXPECT_GE(waitUntil([&] { return game->ending().has_value(); }), ticksPerSecond);
    EXPECT_EQ(game->ending(), Ending::ToppedOut);
}

TEST_P(Tower, ASurvivalIsWonOnceItsLastPieceHasStoodForThreeSeconds) {
    useRock(R"("kind": "survive", "pieces": 3)");
    start("OOOO");
    dropSquares(3);
    EXPECT_FALSE(view().piece);
    EXPECT_NEAR(waitUntil([&] { return game->ending().has_value(); }), 3 * ticksPerSecond - 20, 10);
    EXPECT_EQ(game->ending(), Ending::Goal);
}

TEST_P(Tower, AFitEndsWithThePieceOverTheLineAndNeedsItsQuota) {
    for (const auto& [quota, ending] : {std::pair("2", Ending::Goal), std::pair("3", Ending::ToppedOut)}) {
        useRock(R"("kind": "fit", "finish": 4.3, "pieces": )" + std::string(quota));
        start("OOOO");
        dropSquares(3);
        waitUntil([&] { return game->ending().has_value(); });
        EXPECT_EQ(view().tower->fitted, 2);
        EXPECT_EQ(game->ending(), ending);
    }
}

TEST_P(Tower, WhatIsFarBelowTheTopSetsSolidAndRidesOnTheBase) {
    for (const char* base : {R"("kind": "static")", R"("path": {"travel": [0.4, 0], "period": 9})"}) {
        useRock(R"("kind": "climb", "sets-at": 6)", base);
        start(std::string(14, 'O'));
        dropSquares(12);
        ASSERT_EQ(view().tower->reached, 24);
        EXPECT_EQ(view().tower->set.size(), 8U);
        EXPECT_EQ(dynamicBodies(), 4);
        const auto offset = [&] {
            return view().pile[7].pose.position.x - view().tower->scenery[0].pose.position.x;
        };
        const double before = offset();
        wait(100);
        EXPECT_NEAR(offset(), before, 0.01);

        drop(">>>>>>>>>>");
        waitUntil([&] { return view().tower->lives == 2; });
        EXPECT_GT(seen<event::PieceLost>().back().point.y, 5)
            << "it is lost long before it reaches the ground";
    }
}

TEST_P(Tower, NothingSetsOnABaseThatYields) {
    useStage("seesaw");
    settings.stage->tower->setDepth = 4;
    settings.stage->tower->scatter = 0;
    start("OOOOOOO");
    dropSquares(6);
    EXPECT_EQ(view().tower->reached, 12);
    EXPECT_TRUE(view().tower->set.empty());
}

TEST_P(Tower, ItsHistoryPeaksAtTheHeightThatItReached) {
    for (const std::uint64_t seed : {1, 2, 3, 4}) {
        useStage("wind");
        const TowerGame played = playTower(settings, seed, 20);
        EXPECT_GT(played.last.board.tower->reached, 0);
        EXPECT_EQ(std::ranges::max(played.history, {}, &PieceRecord::stackHeight).stackHeight,
                  played.last.board.tower->reached);
    }
}

// The benchmark `tower` holds these two to their targets over 100 seeds.
TEST_P(Tower, UnsteeredDroppingWinsNoStage) {
    std::uint64_t seed = 0;
    for (const std::string& stage : assets::list("stages")) {
        useStage(stage);
        for (const int pace : {1, 60})
            EXPECT_EQ(playTower(settings, ++seed, pace).last.ending, Ending::ToppedOut) << stage;
    }
}

TEST_P(Tower, TheBotWinsEveryStageAndRandomKeysBreakNone) {
    for (const std::string& stage : assets::list("stages")) {
        useStage(stage);
        const bool endless = settings.stage->tower->kind == TowerKind::Climb;
        int wins = 0;
        for (std::uint64_t seed = 1; seed <= 4 && wins < 2; ++seed) {
            const SoakReport report = soakGame(settings, SoakPlayer::Bot, seed, endless ? 60 : 200);
            EXPECT_EQ(report.fault, "") << stage;
            wins += (endless ? !report.toppedOut : report.reachedGoal) ? 1 : 0;
        }
        EXPECT_GE(wins, 2) << stage;
        const SoakReport random = soakGame(settings, SoakPlayer::RandomKeys, 1, 60);
        EXPECT_EQ(random.fault, "") << stage;
        EXPECT_EQ(soakGame(settings, SoakPlayer::RandomKeys, 1, 60).checksum, random.checksum) << stage;
    }
}

TEST_P(Tower, APieceLimitEndsTheGameOnAStageThatNeverRests) {
    useStage("platform");
    settings.stage->bodies.at(0).path = {.travel = {0, 1}, .period = 3};
    start("O");
    drop("");
    finish();
    EXPECT_EQ(game->ending(), Ending::Limit);
}

TEST_P(Tower, ASceneWithoutTowerRulesIsRefused) {
    settings.stage->tower.reset();
    EXPECT_THROW(PhysicsBoard{settings}, InputError);
}

RUN_ON_BACKENDS(Tower, true);

} // namespace
} // namespace tumblegrid::physics::test
