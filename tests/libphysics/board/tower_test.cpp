#include "assets/assets.hpp"
#include "libphysics/scene/file/scene_file.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "tests/libphysics/board/well.hpp"
#include "tests/support/soak/soak_game.hpp"

namespace tumblegrid::physics::test {
namespace {

class Tower : public WellTest {
protected:
    Tower() { useStage("plain"); }

    void useStage(std::string_view name) { settings.stage = loadScene(name, "stages"); }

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
    EXPECT_GT(view().tower->wind, 2);
    useStage("ice");
    start("O");
    EXPECT_LT(board->world().settings().material.friction, 0.1);
}

TEST_P(Tower, TheBotWinsEveryStageAndRandomKeysBreakNone) {
    const std::vector<std::string> stages = assets::list("stages");
    EXPECT_GE(stages.size(), 5U);
    for (const std::string& stage : stages) {
        useStage(stage);
        int wins = 0;
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            const SoakReport report = soakGame(settings, SoakPlayer::Bot, seed, 60);
            EXPECT_EQ(report.fault, "") << stage;
            wins += report.reachedGoal ? 1 : 0;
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
