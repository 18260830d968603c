#include "apps/blocks/view/callouts.hpp"

#include <gmock/gmock.h>

namespace tumblegrid::blocks {
namespace {

using testing::ElementsAre;

std::vector<std::string> wordsOn(const Callouts& callouts) {
    std::vector<std::string> words;
    for (const Callouts::Moment& moment : callouts.moments())
        words.push_back(moment.above + "|" + moment.title + "|" + moment.below);
    return words;
}

TEST(Callouts, EachFeatHasAMomentOfItsOwn) {
    Callouts callouts;
    callouts.onEvents(
        {.awards = {{.points = 4400, .rows = 4, .combo = 2, .backToBack = true, .perfect = true}},
         .levelledUp = true},
        {.level = 3}, false);
    EXPECT_THAT(wordsOn(callouts),
                ElementsAre("BACK-TO-BACK|QUAD|+4,400", "|2|COMBO", "|PERFECT|CLEAR", "|LEVEL 3|"));
    callouts.update(2);
    EXPECT_THAT(wordsOn(callouts), ElementsAre());
}

TEST(Callouts, TheNextClearReplacesOnlyTheLast) {
    Callouts callouts;
    callouts.onEvents({.awards = {{.points = 100, .rows = 1}}, .levelledUp = true}, {.level = 2}, false);
    callouts.onEvents({.awards = {{.points = 200, .rows = 1, .spin = Spin::Mini}}}, {.level = 2}, false);
    EXPECT_THAT(wordsOn(callouts), ElementsAre("|LEVEL 2|", "|T-SPIN|MINI SINGLE +200"));
    callouts.onEvents({.awards = {{.points = 900, .rows = 5, .chain = 1}}}, {.level = 2}, false);
    EXPECT_THAT(wordsOn(callouts), ElementsAre("|LEVEL 2|", "CHAIN ×2|5 ROWS|+900"));
}

TEST(Callouts, EachLifeThatIsLostIsNamedUntilTheCollapse) {
    Callouts callouts;
    Snapshot now{.level = 2};
    TowerView& tower = now.board.tower.emplace();
    tower.lives = 3;
    callouts.onEvents({.levelledUp = true}, now, false);
    const auto afterALoss = [&] {
        --tower.lives;
        callouts.onEvents({.events = {event::PieceLost{}}}, now, false);
        return wordsOn(callouts);
    };
    EXPECT_THAT(afterALoss(), ElementsAre("|2 LIVES LEFT|"));
    EXPECT_THAT(afterALoss(), ElementsAre("|LAST LIFE|"));
    EXPECT_THAT(afterALoss(), ElementsAre());
}

} // namespace
} // namespace tumblegrid::blocks
