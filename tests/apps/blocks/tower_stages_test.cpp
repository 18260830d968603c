#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/store/game_store.hpp"
#include "assets/assets.hpp"
#include "libgrid/records/tower_stages.hpp"
#include "libphysics/scene/file/scene_file.hpp"
#include "tests/support/grid/grid_player.hpp"

#include <gmock/gmock.h>

#include <algorithm>

namespace tumblegrid::blocks {
namespace {

const TowerStage& towerStageNamed(std::string_view name) {
    return towerStages().at(std::ranges::find(stageNames, name) - stageNames.begin());
}

/// The card of a game on the stage, as if it had ended so.
GameRecord cardOn(const BoardChoice::Stage& stage, std::string ending, int seconds, int score = 0) {
    MatchSetup setup = matchOf(setupOf(Ruleset::Classic), {"physics"}, PlayerKind::Person);
    setup.game.goal = Goal::Tower;
    setup.sides[0].board.stage = stage;
    GameRecord card = recordOf(setup, Match(setup, makeBoard).outcome());
    card.ending = std::move(ending);
    card.ticks = seconds * ticksPerSecond;
    card.score = score;
    return card;
}

TEST(Ladder, HoldsEveryBuiltInStageInThreeKindsAndEndsInTheClimb) {
    EXPECT_THAT(assets::list("stages"), testing::UnorderedElementsAreArray(stageNames));
    EXPECT_THAT(stageNames, testing::IsSupersetOf({"plain", "wind", "ice", "platform", "seesaw"}));
    for (const TowerKind kind : {TowerKind::Race, TowerKind::Survive, TowerKind::Fit})
        EXPECT_GE(std::ranges::count(towerStages(), kind, &TowerStage::kind), 5);
    const TowerStage* towerStage = &towerStages().front();
    for (int number = 1; towerStage->kind != TowerKind::Climb;
         ++number, towerStage = towerStageAfter(*towerStage)) {
        EXPECT_EQ(towerStage->number, number);
        EXPECT_TRUE(towerStage->marks) << towerStage->title;
    }
    EXPECT_EQ(towerStage, &towerStages().back());
    EXPECT_EQ(towerStageAfter(*towerStage), nullptr);
}

TEST(Ladder, ReadsEachStageAsTheSceneParserDoes) {
    for (const TowerStage& listed : towerStages()) {
        const physics::Scene scene = physics::parseScene(listed.stage.text, listed.stage.name);
        const physics::TowerRules& rules = scene.tower.value();
        EXPECT_EQ(listed.title, scene.title);
        EXPECT_EQ(listed.about, scene.about);
        EXPECT_EQ(listed.kind, rules.kind);
        EXPECT_EQ(listed.marks, rules.medals);
        EXPECT_EQ(listed.bronze,
                  rules.kind == TowerKind::Race ? TowerView::wholeCells(rules.finishLine) : rules.pieces);
    }
}

TEST(Ladder, AWinIsBronzeAndEachKindHasItsOwnMeasure) {
    const TowerStage& race = towerStageNamed("plain");
    const auto [silver, gold] = *race.marks;
    EXPECT_EQ(medalOf(cardOn(race.stage, "goal", silver + 1)), Medal::Bronze);
    EXPECT_EQ(medalOf(cardOn(race.stage, "goal", silver)), Medal::Silver);
    EXPECT_EQ(medalOf(cardOn(race.stage, "goal", gold)), Medal::Gold);
    EXPECT_EQ(medalOf(cardOn(race.stage, "topped-out", 1)), Medal::None);

    for (const char* name : {"orchard", "mesa"}) {
        const TowerStage& towerStage = towerStageNamed(name);
        EXPECT_EQ(medalOf(cardOn(towerStage.stage, "goal", 1, (*towerStage.marks)[0] - 1)), Medal::Bronze);
        EXPECT_EQ(medalOf(cardOn(towerStage.stage, "goal", 999, (*towerStage.marks)[1])), Medal::Gold);
        EXPECT_EQ(medalOf(cardOn(towerStage.stage, "topped-out", 1, (*towerStage.marks)[1])), Medal::None);
    }
    GameRecord byBot = cardOn(race.stage, "goal", 1);
    byBot.player = "bot";
    EXPECT_EQ(medalOf(byBot), Medal::None);
}

TEST(Ladder, TheMedalToGoForFollowsTheGame) {
    const auto aim = [](std::string_view stage, int seconds, int lives, int fitted) {
        Snapshot now;
        now.tally.ticks = seconds * ticksPerSecond;
        now.board.tower = {.lives = lives, .fitted = fitted};
        return towerStageNamed(stage).aimIn(now);
    };
    EXPECT_EQ(aim("plain", 70, 1, 0), Medal::Gold);
    EXPECT_EQ(aim("plain", 71, 3, 0), Medal::Silver);
    EXPECT_EQ(aim("plain", 121, 3, 0), Medal::Bronze);
    EXPECT_EQ(aim("orchard", 999, 3, 0), Medal::Gold);
    EXPECT_EQ(aim("orchard", 0, 1, 0), Medal::Bronze);
    EXPECT_EQ(aim("mesa", 0, 3, 13), Medal::Bronze);
    EXPECT_EQ(aim("mesa", 0, 3, 14), Medal::Silver);
    EXPECT_EQ(aim("mesa", 0, 3, 17), Medal::Gold);
}

TEST(Ladder, TheClimbsRecordIsItsHeightHoweverItEnds) {
    const TowerStage& climb = towerStages().back();
    const std::vector games{cardOn(climb.stage, "topped-out", 10, 30),
                            cardOn(climb.stage, "topped-out", 90, 55)};
    EXPECT_EQ(bestOn(climb, games, false).value().score, 55);
    EXPECT_FALSE(bestOn(climb, games, true));
}

TEST(Ladder, AGameOnAnOlderStageOfTheSameNameKeepsApart) {
    const GameRecord old = cardOn(
        {"wind",
         R"({"tower": {"base": [-3, 3], "finish": 10.8}, "bodies": [{"kind": "static", "box": [6, 2]}]})"},
        "goal", 5);
    EXPECT_EQ(old.category.variant, "wind") << "as release 1.0 stored it";
    EXPECT_TRUE(old.ranked());
    EXPECT_EQ(medalOf(old), Medal::None);
    const TowerStage& wind = towerStageNamed("wind");
    EXPECT_EQ(bestOn(wind, {old, cardOn(wind.stage, "goal", 200)}, false).value().ticks,
              200 * ticksPerSecond);
}

} // namespace
} // namespace tumblegrid::blocks
