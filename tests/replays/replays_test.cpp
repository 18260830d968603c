// Each .tumble file in this folder is a test. To add one: tumblegrid MODE --record tests/replays/NAME.tumble

#include "apps/blocks/boards.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "libgrid/replay/rerun.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "tests/support/grid/grid_player.hpp"

#include <gtest/gtest.h>

namespace tumblegrid {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> replayFiles() {
    std::vector<fs::path> files;
    for (const fs::path& file : fs::directory_iterator(fs::path(TUMBLEGRID_TESTS_DIR) / "replays"))
        if (file.extension() == replayExtension)
            files.push_back(file);
    std::ranges::sort(files);
    return files;
}

/// The engines call the system's sinf and cosf, so on another system the last bits differ, and grow.
/// What must hold there: the game begins alike, and a bot that plays it afresh brings it to the same end.
void expectTheSameKindOfGame(const Replay& replay, const Outcome& recorded) {
    Rerun rerun(replay, blocks::makeBoard);
    while (rerun.match().game().history().size() < 2 && !rerun.atEnd())
        rerun.step();
    for (int side = 0; side < rerun.match().sides(); ++side) {
        EXPECT_NE(partingPiece(rerun.match().game(side).history(), recorded[side].history), 1);
        if (replay.finished && replay.setup.sides[side].player == PlayerKind::Bot) {
            Match afresh({replay.setup.game, {replay.setup.sides[side]}}, blocks::makeBoard,
                         {.keepsTrack = false});
            playToEnd(afresh);
            EXPECT_EQ(afresh.game().ending(), recorded[side].snapshot.ending);
        }
    }
}

class StoredReplay : public testing::TestWithParam<fs::path> {};

TEST_P(StoredReplay, PlaysAsRecorded) {
    const Replay replay = parseReplay(readText(GetParam(), maxReplayFileBytes), GetParam().string());
    const Verdict verdict = verify(replay, blocks::makeBoard);
    for (const SideOutcome& side : verdict.outcome) {
        EXPECT_TRUE(side.snapshot.ending || !replay.finished);
        if (replay.setup.game.goal == Goal::Tower && GetParam().stem().string().starts_with("tower")) {
            EXPECT_EQ(side.snapshot.ending, Ending::Goal) << "a stage's replay wins it";
        }
    }
    if (!verdict.obstacle.empty())
        GTEST_SKIP() << verdict.obstacle;
    if (replay.setup.hasPhysics() && !verdict.verified())
        expectTheSameKindOfGame(replay, verdict.outcome);
    else
        EXPECT_TRUE(verdict.verified()) << "it first differs at tick " << *verdict.firstDifference;
}

std::string testNameOf(const testing::TestParamInfo<fs::path>& file) {
    std::string name = file.param.stem().string();
    std::ranges::replace_if(name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
    return name;
}

INSTANTIATE_TEST_SUITE_P(Files, StoredReplay, testing::ValuesIn(replayFiles()), testNameOf);

} // namespace
} // namespace tumblegrid
