#include "libphysics/backends/backends.hpp"
#include "tests/support/desktop/game_window.hpp"

#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

namespace tumblegrid {
namespace {

class LessonOption : public testing::Test {
protected:
    void SetUp() override {
        if (engines.empty())
            GTEST_SKIP() << "this build has no engine with dynamics";
    }

    const std::vector<physics::Backend> engines = physics::makeBackends().dynamic();
};

TEST_F(LessonOption, PlaysItsOwnKeysWhateverTheSettingsSay) {
    const User user;
    user.home().write("data/settings.ini", "rules = modern\nright = grid\nfriction = 0\nbackend = builtin\n");
    for (const auto& [name, cause] :
         {std::pair{"overhang", "tipped"}, {"topple", "toppled"}, {"chain", "chain"}, {"slice", "sliced"}})
        EXPECT_EQ(user.summary({"compare", "--lesson", name, "--data-dir", "data"})["partings"][0]["cause"],
                  cause);
}

TEST_F(LessonOption, IsRecordedOnTheChosenEngine) {
    const User user;
    const nlohmann::json end = user.summary(
        {"compare", "--lesson", "Chain", "--backend", engines.back().name, "--record", "it.tumble"});
    EXPECT_EQ(end["right"][0]["backend"], engines.back().name);
    EXPECT_EQ(end["left"][0]["lines"], 1);
    EXPECT_EQ(end["right"][0]["lines"], 3);
    EXPECT_EQ(user.run({"replay", "it.tumble", "--verify"}).status, 0);
}

TEST_F(LessonOption, IsRefusedWithTheCause) {
    const User user;
    for (const auto& [more, cause] : std::vector<std::pair<Arguments, std::string>>{
             {{"spin"}, "overhang, topple, chain, slice"},
             {{"chain", "--right", "grid"}, "--right: a lesson has its own boards"},
             {{"chain", "--queue", "O"}, "--queue: a lesson has its own rules, field and pieces"},
             {{"chain", "--bot"}, "--bot: a lesson is played by you"},
             {{"chain", "--games", "2"}, "--games: a lesson is one game"},
             {{"chain", "--backend", "builtin"}, "a lesson needs"}}) {
        Arguments arguments{"compare", "--headless", "--lesson"};
        arguments.insert(arguments.end(), more.begin(), more.end());
        const Exit exit = user.run(arguments);
        EXPECT_EQ(exit.status, 2);
        EXPECT_THAT(exit.err, testing::HasSubstr(cause));
    }
}

TEST_F(LessonOption, InAWindowAMissIsNoPassAndTheNextLessonFollowsOne) {
    const Desktop desktop;
    GameWindow game(desktop,
                    {"compare", "--lesson", "chain", "--window", "800x600", "--record", "it.tumble"});
    game.waitFor("lesson", "chain");
    game.tap({"space"});
    game.waitFor("passed", false);
    game.clickButton("Try again");
    game.waitFor("passed", nullptr);
    game.tap({"Right", "Right", "Right", "space"});
    EXPECT_EQ(game.waitFor("passed", true)["partings"][0]["cause"], "chain");
    game.tap({"Return"});
    game.waitFor("lesson", "slice");
    game.clickButton("All lessons");
    EXPECT_EQ(game.waitFor("page", "compare")["passed"], 1);
    game.clickButton("Your own game");
    game.clickButton("Play");
    game.waitFor("mode", "compare");
    game.close();
    EXPECT_EQ(desktop.summary({"replay", "it.tumble"})["right"][0]["lines"], 3);
}

} // namespace
} // namespace tumblegrid
