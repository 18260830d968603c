#include "libgrid/records/standings.hpp"
#include "libgrid/records/tower_stages.hpp"

#include <gtest/gtest.h>

namespace tumblegrid {
namespace {

GameRecord wonOn(const std::string& variant, int seconds, int result, int pieces, int height) {
    return {.category = {"physics:snap", "classic", "tower", variant},
            .player = "person",
            .ending = "goal",
            .score = result,
            .lines = height,
            .pieces = pieces,
            .ticks = seconds * ticksPerSecond};
}

TEST(Medals, GoldTakesTheMarkAndTheFeat) {
    EXPECT_EQ(medalOf(wonOn("plain, race", 70, 0, 40, 40)), Medal::Gold);
    EXPECT_EQ(medalOf(wonOn("plain, race", 70, 0, 41, 40)), Medal::Silver);
    EXPECT_EQ(medalOf(wonOn("plain, race", 71, 0, 40, 40)), Medal::Silver);
    EXPECT_EQ(medalOf(wonOn("powers, orchard, survive", 99, 3, 40, 32)), Medal::Gold);
    EXPECT_EQ(medalOf(wonOn("powers, orchard, survive", 99, 3, 40, 31)), Medal::Silver);
    EXPECT_EQ(medalOf(wonOn("mesa, fit", 99, 23, 24, 11)), Medal::Gold);
    EXPECT_EQ(medalOf(wonOn("mesa, fit", 99, 22, 23, 11)), Medal::Silver);
}

TEST(Medals, OneThatWasWonStaysEvenAfterABetterRecord) {
    const std::vector games{wonOn("powers, plain, race", 40, 0, 70, 40), wonOn("plain, race", 60, 0, 70, 0)};
    EXPECT_EQ(bestOn(towerStages().front(), games, true)->ticks, 40 * ticksPerSecond);
    EXPECT_EQ(bestOn(towerStages().front(), games, false)->ticks, 60 * ticksPerSecond);
    EXPECT_EQ(medalOn(towerStages().front(), games), Medal::Gold);
    EXPECT_EQ(bestOf(games, games[1].category)->ticks, 60 * ticksPerSecond);
    EXPECT_EQ(totalsOf(games).rows, 0);
}

} // namespace
} // namespace tumblegrid
