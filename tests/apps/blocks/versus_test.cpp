#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/setup/match_options.hpp"
#include "apps/blocks/store/game_store.hpp"
#include "apps/blocks/view/garbage_meter.hpp"
#include "apps/blocks/view/titles.hpp"
#include "apps/blocks/view/versus_sounds.hpp"
#include "apps/blocks/view/well_effects.hpp"
#include "libgrid/match/match.hpp"
#include "libgrid/match/referee.hpp"
#include "libgrid/records/ladder.hpp"

#include <gmock/gmock.h>

#include <map>
#include <string>
#include <vector>

namespace tumblegrid::blocks {
namespace {

using VersusArguments = std::map<std::string, std::string>;

MatchSetup versusOf(const VersusArguments& given) {
    const OptionTable table(versusOptions());
    Options options;
    options.mode = "versus";
    for (const auto& [name, value] : given)
        options.set(*table.find(name), value);
    return matchSetupOf(options);
}

GameRecord givenUpBy(int side, const VersusArguments& given) {
    Match match(versusOf(given), makeBoard);
    match.stop(side);
    return recordOf(match.setup(), match.outcome());
}

TEST(BotLadder, RemembersTheHighestWinOnEachBoard) {
    const std::vector games{givenUpBy(1, {{"right-player", "bot:2"}}),
                            givenUpBy(0, {{"left-player", "bot:4"}, {"right-player", "person"}}),
                            givenUpBy(0, {{"right-player", "bot:7"}})};
    EXPECT_EQ(levelReached("grid", games), 4);
    EXPECT_EQ(levelReached("snap", games), 0);
    EXPECT_EQ(matchesOn({7, "grid"}, games).lost, 1);
}

TEST(BotLadder, CountsOnlyAFairMatchAgainstOurBot) {
    ASSERT_EQ(levelReached("grid", {givenUpBy(1, {})}), 5);
    for (const auto& [name, value] : VersusArguments{{"left-strength", "200"},
                                                     {"right-strength", "50"},
                                                     {"first-to", "1"},
                                                     {"pps", "0.1"},
                                                     {"queue", "IIII"},
                                                     {"width", "4"},
                                                     {"rules", "classic"},
                                                     {"right", "physics"},
                                                     {"left-player", "bot:10"},
                                                     {"right-player", "person"}})
        EXPECT_FALSE(ladderLevelOf(givenUpBy(1, {{name, value}}).category)) << name;
}

TEST(VersusCard, ShowsOpponentAndResultAndSetsNoSoloRecord) {
    const GameRecord card =
        givenUpBy(1, {{"right-player", "person"}, {"left-name", "Ann"}, {"right-name", "Bo, fit"}});
    EXPECT_EQ(titleOf(card.category), "Versus · Ann against Bo, fit");
    EXPECT_EQ(resultOf(card), "1–0") << "neither of two people is the one who won or lost";
    EXPECT_EQ(resultOf(givenUpBy(1, {})), "Won 1–0");
    EXPECT_FALSE(card.category.towerKind());
    EXPECT_FALSE(card.ranked());
}

TEST(GarbageMeter, IsLethalOnceTheLinesWouldPassTheTop) {
    Snapshot now = Match(versusOf({}), makeBoard).outcome().front().snapshot;
    now.board.occupancy.fill({0, 14});
    now.incoming = {{.lines = 2}, {.lines = 3}};
    EXPECT_FALSE(isLethal(now));
    now.incoming.push_back({.lines = 1});
    EXPECT_TRUE(isLethal(now));
}

TEST(RisingGarbage, SlidesInUnlessMotionIsReduced) {
    const GameEvents news{.events = {event::Raised{4}}};
    const BoardView board{.width = 10, .height = 20};
    WellEffects effects;
    effects.onEvents(news, board, {}, true);
    EXPECT_EQ(effects.sunk(), 0);
    effects.onEvents(news, board, {}, false);
    EXPECT_EQ(effects.sunk(), 4);
    effects.update(tickSeconds);
    EXPECT_THAT(effects.sunk(), testing::AllOf(testing::Gt(2), testing::Lt(4)));
    for (int frame = 0; frame < 20; ++frame)
        effects.update(tickSeconds);
    EXPECT_EQ(effects.sunk(), 0);
}

TEST(VersusSounds, ALostRoundIsMournedAndTheNextCountedIn) {
    const MatchSetup setup = versusOf({});
    VersusSounds sounds;
    std::vector<Sound> heard;
    for (int ticks = Referee::wholeBreakTicks; ticks >= 0; --ticks) {
        Snapshot now{.breakTicks = ticks};
        if (ticks > Referee::countdownTicks)
            now.ending = Ending::ToppedOut;
        for (const Cue& cue : sounds.update(setup, 0, {}, now))
            heard.push_back(cue.sound);
    }
    using enum Sound;
    EXPECT_THAT(heard, testing::ElementsAre(LifeLost, Countdown, Countdown, Countdown, Go));
}

} // namespace

} // namespace tumblegrid::blocks
