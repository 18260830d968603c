#include "apps/blocks/view/game_audio.hpp"

#include <gtest/gtest.h>

namespace tumblegrid::blocks {
namespace {

double panOfDrop(int column, Seat seat) {
    const GameEvents drop{.events = {event::Dropped{5, true}, event::Locked{.cells = {{column, 0}}}}};
    const std::vector<Cue> cues = cuesOf(drop, {.width = 10, .height = 20}, seat);
    EXPECT_EQ(cues.at(0).pan, cues.at(1).pan);
    return cues.at(0).pan;
}

TEST(GameAudio, ADropIsHeardAtItsColumnAndOnItsSide) {
    EXPECT_LT(panOfDrop(0, {}), -0.5);
    EXPECT_DOUBLE_EQ(panOfDrop(9, {}), -panOfDrop(0, {}));
    EXPECT_LT(panOfDrop(0, {0, 2}), panOfDrop(9, {0, 2}));
    EXPECT_LT(panOfDrop(9, {0, 2}), -0.3);
    EXPECT_GT(panOfDrop(0, {1, 2}), 0.3);
}

TEST(GameAudio, AClearRisesWithItsCombo) {
    const GameEvents clear{.events = {event::RowsCleared{.rows = {0}}}, .awards = {{.rows = 1, .combo = 3}}};
    EXPECT_EQ(cuesOf(clear, {.width = 10}, {}).at(0).degrees, 3);
}

TEST(GameAudio, TheMusicFollowsTheKindOfGameTheLevelAndTheDanger) {
    MatchSetup setup;
    Snapshot now{.board = {.width = 10, .height = 20}};
    EXPECT_EQ(musicOf(setup, now), Music{"grid"});
    now.level = 20;
    now.board.danger = 0.5;
    EXPECT_EQ(musicOf(setup, now), (Music{"grid", 1, 1}));
    now.ending = Ending::ToppedOut;
    setup.sides[0].board.kind = BoardChoice::Kind::Physics;
    EXPECT_EQ(musicOf(setup, now), Music{"physics"});

    now.ending.reset();
    now.board.tower = TowerView{.finishLine = 20, .lives = 1, .fullLives = 3, .reached = 5};
    EXPECT_EQ(musicOf(setup, now), (Music{"tower", 0.25, 1}));
}

} // namespace
} // namespace tumblegrid::blocks
