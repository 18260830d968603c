// Recording, tracks and resuming on the real physics boards of this build.

#include "apps/blocks/setup/boards.hpp"
#include "libgrid/match/playback.hpp"
#include "libgrid/match/replay_player.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "libphysics/backends/backends.hpp"
#include "tests/support/grid/grid_player.hpp"

#include <gmock/gmock.h>

namespace tumblegrid {
namespace {

std::vector<std::string> physicsBoards() {
    std::vector<std::string> boards;
    const physics::BackendRegistry backends = physics::makeBackends();
    for (const physics::Backend& backend : backends.all()) {
        boards.push_back("physics:snap:" + backend.name);
        if (backend.dynamics)
            boards.push_back("physics:free:" + backend.name);
    }
    return boards;
}

class PhysicsReplay : public testing::TestWithParam<std::string> {
protected:
    static constexpr int ticks = 30 * ticksPerSecond;

    void SetUp() override {
        pass(match, ticks);
        text = formatReplay(match.replay());
        replay = parseReplay(text, "game");
    }

    Match match{matchOf(setupOf(Ruleset::Classic), {GetParam()}, PlayerKind::Bot), blocks::makeBoard};
    std::string text;
    Replay replay;
};

TEST_P(PhysicsReplay, VerifiesAndHoldsEveryBodyInASmallTrack) {
    EXPECT_TRUE(verify(replay, blocks::makeBoard).verified());
    EXPECT_LT(text.size(), 5'000'000U / 20) << "ten minutes must stay under 5 MB";

    std::vector<Body> real = match.outcome()[0].snapshot.board.pile;
    std::ranges::sort(real, {}, &Body::id);
    const std::vector<Body> shown = recordedOutcome(replay)[0].snapshot.board.pile;
    ASSERT_EQ(shown.size(), real.size());
    ASSERT_GT(real.size(), 2U);
    for (std::size_t i = 0; i < real.size(); ++i) {
        EXPECT_LT(distance(shown[i].pose.position, real[i].pose.position), 1.0 / 128);
        EXPECT_NEAR(shown[i].pose.angle, real[i].pose.angle, quarterTurn / 256);
        EXPECT_NEAR(shown[i].area(), real[i].area(), 0.01);
    }
}

TEST_P(PhysicsReplay, ChartsThePileAfterItHasClosedOverACut) {
    ASSERT_GT(match.game().tally().lines, 2);
    for (const PieceRecord& record :
         std::vector(match.game().history().begin(), match.game().history().end() - 1))
        EXPECT_LT(record.gaps, 6);
}

TEST_P(PhysicsReplay, ResumesFromItsTrackOnABuildThatDiffers) {
    replay.tickChecks[0] ^= 1;
    Match resumed = resume(replay, blocks::makeBoard);
    EXPECT_EQ(resumed.game().tally(), match.game().tally());
    EXPECT_NEAR(resumed.outcome()[0].snapshot.board.area.present,
                match.outcome()[0].snapshot.board.area.present, 0.3);
    pass(resumed, ticks / 3);
    EXPECT_FALSE(resumed.over());
    EXPECT_GT(resumed.game().tally().pieces, match.game().tally().pieces);
    EXPECT_TRUE(verify(parseReplay(formatReplay(resumed.replay()), "resumed"), blocks::makeBoard).verified());
}

TEST_P(PhysicsReplay, PlaysFromItsTrackInABuildThatLacksItsEngine) {
    ASSERT_THAT(text, testing::HasSubstr("\nboard " + GetParam() + "\n"));
    replay.setup.sides[0].board.backend = "clockwork";
    ReplayPlayer player(parseReplay(formatReplay(replay), "game"), blocks::makeBoard);
    while (!player.atEnd())
        player.step();
    EXPECT_EQ(player.tick(), ticks);
    EXPECT_EQ(player.outcome()[0].snapshot.tally, match.game().tally());
    EXPECT_EQ(player.outcome()[0].snapshot.board.pile.size(), match.outcome()[0].snapshot.board.pile.size());
}

INSTANTIATE_TEST_SUITE_P(Boards, PhysicsReplay, testing::ValuesIn(physicsBoards()), [](const auto& board) {
    std::string name = board.param;
    std::ranges::replace(name, ':', '_');
    return name;
});

} // namespace
} // namespace tumblegrid
