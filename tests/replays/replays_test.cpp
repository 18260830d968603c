// Each .tumble file here is a test. Those in this folder pin today's game, and the script `record` writes
// them again when it is meant to change. Those in a release's folder were written by that release, and never
// change.

#include "apps/blocks/setup/boards.hpp"
#include "libgrid/match/playback.hpp"
#include "libgrid/match/replay_player.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "libphysics/world/settings.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>

namespace tumblegrid {
namespace {

namespace fs = std::filesystem;

const fs::path replayFolder = fs::path(TUMBLEGRID_TESTS_DIR) / "replays";

std::vector<fs::path> replayFiles(bool released) {
    std::vector<fs::path> files;
    for (const fs::path& file : fs::recursive_directory_iterator(replayFolder))
        if (file.extension() == replayExtension && (file.parent_path() != replayFolder) == released)
            files.push_back(file.lexically_relative(replayFolder));
    std::ranges::sort(files);
    return files;
}

std::string testNameOf(const testing::TestParamInfo<fs::path>& file) {
    std::string name = fs::path(file.param).replace_extension().string();
    std::ranges::replace_if(name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
    return name;
}

class StoredReplay : public testing::TestWithParam<fs::path> {
protected:
    Replay replay = parseReplay(readText(replayFolder / GetParam(), maxReplayFileBytes), GetParam().string());
};

class ReleasedReplay : public StoredReplay {};

TEST_P(ReleasedReplay, PlaysToItsRecordedEnd) {
    ReplayPlayer player(replay, blocks::makeBoard);
    while (!player.atEnd())
        player.step();
    std::string result = GetParam().generic_string();
    for (int side = 0; side < player.sides(); ++side) {
        const SideOutcome end = player.outcome()[side];
        const Tally& tally = end.snapshot.tally;
        result += fmt::format(" {} {} {}", tally.pieces, tally.lines, tally.score);
        EXPECT_EQ(end.snapshot.ending.has_value(), replay.finished);
        EXPECT_EQ(std::ssize(end.history), tally.pieces);
    }
    EXPECT_THAT(readText(replayFolder / "released-results.txt", 1 << 16),
                testing::HasSubstr('\n' + result + '\n'));
    if (!replay.setup.hasPhysics()) {
        EXPECT_EQ(player.firstDifference(), std::nullopt) << "old rules stay, so a grid's replay verifies";
    }
}

/// Another maths library gives other last bits, which grow. Through the first landings they are still unseen.
bool beginsAsRecorded(const Replay& replay) {
    constexpr int pieces = 3;
    constexpr double near = 0.03;
    Playback playback(replay, blocks::makeBoard);
    TrackReader track = readerOf(replay);
    while (playback.match().game().tally().pieces < pieces && playback.step()) {
        track.seek(playback.tick());
        for (int side = 0; side < playback.match().sides() && playback.tick() % ticksPerTrackFrame == 0;
             ++side) {
            const auto same = [](const Body& a, const Body& b) {
                return distance(a.pose.position, b.pose.position) < near;
            };
            const Snapshot recorded = recordedOutcome(replay, track)[side].snapshot;
            const Snapshot simulated = playback.match().outcome()[side].snapshot;
            if (recorded.tally != simulated.tally ||
                !std::ranges::is_permutation(recorded.board.pile, simulated.board.pile, same))
                return false;
        }
    }
    return true;
}

class PinnedReplay : public StoredReplay {
protected:
    bool thisBuildRecordedIt() const {
        return Match(replay.setup, blocks::makeBoard).replay().build == replay.build;
    }

    bool playsAsRecorded() const {
        return thisBuildRecordedIt() ? verify(replay, blocks::makeBoard).verified()
                                     : beginsAsRecorded(replay);
    }
};

TEST_P(PinnedReplay, PlaysAsRecorded) {
    RecordProperty("to_the_last_bit", thisBuildRecordedIt() ? "yes" : "no");
    EXPECT_EQ(replay.setup.game.rulesVersion, latestRulesVersion);
    EXPECT_TRUE(playsAsRecorded());
    if (replay.setup.game.goal == Goal::Tower) {
        EXPECT_EQ(recordedOutcome(replay)[0].snapshot.ending, Ending::Goal) << "a stage's replay wins it";
    }
}

TEST_P(PinnedReplay, WouldNoticeHalfTheGravityOnTheBuildThatRecordedIt) {
    Playback here(replay, blocks::makeBoard, true);
    while (here.tick() < 10 * ticksPerSecond && here.step()) {
    }
    replay = here.match().replay();
    EXPECT_TRUE(playsAsRecorded());
    for (Side& side : replay.setup.sides)
        side.board.world.gravity = -physics::WorldSettings{}.gravity.y / 2;
    EXPECT_EQ(playsAsRecorded(), !replay.setup.hasPhysics());
}

INSTANTIATE_TEST_SUITE_P(Files, ReleasedReplay, testing::ValuesIn(replayFiles(true)), testNameOf);
INSTANTIATE_TEST_SUITE_P(Files, PinnedReplay, testing::ValuesIn(replayFiles(false)), testNameOf);

} // namespace
} // namespace tumblegrid
