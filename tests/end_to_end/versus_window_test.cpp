#include "tests/support/desktop/game_window.hpp"

#include <gmock/gmock.h>

#include <filesystem>
#include <string>

namespace tumblegrid {
namespace {

class VersusInAWindow : public testing::Test {
protected:
    static void awaitPlay(GameWindow& game) {
        game.waitUntil("the countdown is over", [](const auto& state) {
            return state.at("rounds").back().at("left").at("ticks") > 0;
        });
    }

    Desktop desktop;
    const Arguments calmMenu{"--window", "800x600", "--reduced-motion", "on", "--data-dir", "."};
};

TEST_F(VersusInAWindow, ALadderMatchIsSavedContinuedGivenUpAndReplayed) {
    GameWindow first(desktop, calmMenu);
    first.clickButton("Versus");
    first.clickButton("Ladder");
    EXPECT_EQ(first.waitFor("page", "ladder")["reached"], 0);
    first.clickButton("Level 2");
    EXPECT_EQ(first.waitFor("mode", "versus")["names"][1], "Level 2 bot");
    awaitPlay(first);
    first.tap({"space"});
    first.waitFor("rounds/0/left/pieces", 1);
    first.close();

    GameWindow second(desktop, calmMenu);
    second.tap({"Return"});
    EXPECT_EQ(second.waitFor("paused", true)["rounds"][0]["left"]["pieces"], 1);
    second.clickButton("Give up the match");
    second.waitFor("winner", "right");
    second.close();

    GameWindow third(desktop, calmMenu);
    EXPECT_EQ(third.state()["unfinished"], 0);
    third.clickButton("Records");
    EXPECT_EQ(third.waitFor("page", "records")["lists"], 2) << "Versus and all replays, and no solo record";
    third.tap({"Return", "Return", "End"});
    EXPECT_EQ(third.waitFor("winner", "right")["verified"], true);
}

TEST_F(VersusInAWindow, NoSettingsFileStartsAnOutsideBot) {
    desktop.home().write("b", "#!/bin/sh\n: > started\n");
    std::filesystem::permissions(desktop.home() / "b", std::filesystem::perms::owner_all);
    desktop.home().write("settings.ini", "[menu.versus]\nleft-player = tbp:./b\nright-player = tbp\n");
    GameWindow game(desktop, calmMenu);
    game.clickButton("Versus");
    game.waitFor("page", "versus");
    game.clickButton("Play");
    EXPECT_EQ(game.waitFor("mode", "versus")["names"], nlohmann::json({"Left", "Right"}));
    EXPECT_FALSE(exists(desktop.home() / "started"));
}

TEST_F(VersusInAWindow, TheResultsComeWhileEnterIsStillBeingHitAndStay) {
    GameWindow game(desktop,
                    {"versus", "--right-player", "person", "--first-to", "1", "--window", "800x600"});
    game.waitUntil("the results show", [&](const auto& state) {
        game.tap({"Return"});
        return state.at("buttons").contains("Rematch");
    });
    game.tap({"Return", "Return"});
    game.clickButton("Watch");
    game.waitUntil("the replay shows", [](const auto& state) { return state.contains("verified"); });
}

TEST_F(VersusInAWindow, ARaceIsLeftForItsResultsFromThePause) {
    GameWindow game(desktop, {"compare", "--players", "versus", "--right", "grid", "--height", "60",
                              "--window", "800x600"});
    game.tap({"p"});
    game.waitFor("left/0/paused", true);
    game.clickButton("End, and see the results");
    EXPECT_EQ(game.waitFor("right/0/ended", "stopped")["left"][0]["ended"], "stopped");
}

TEST_F(VersusInAWindow, TheResultsOpenTheReplayAndThenARematch) {
    GameWindow game(desktop, {"versus", "--window", "800x600"});
    game.tap({"p"});
    game.clickButton("Give up the match");
    game.clickButton("Watch");
    game.waitUntil("the replay shows", [](const auto& state) { return state.contains("verified"); });
    game.tap({"Escape"});
    game.clickButton("Rematch");
    game.waitFor("winner", nullptr);
}

TEST_F(VersusInAWindow, AStudyRunsFromTheMenu) {
    desktop.home().write("settings.ini", "[menu.study]\ngames = 2\nright = grid\ngoal = dig\n");
    GameWindow game(desktop, calmMenu);
    game.clickButton("Compare");
    game.clickButton("Study");
    game.waitFor("page", "study");
    game.clickButton("Run the study");
    const auto results = game.waitFor("page", "study-results");
    EXPECT_EQ(results["games"], 2);
    EXPECT_THAT(results["conclusion"].get<std::string>(), testing::HasSubstr("too few"));
}

} // namespace
} // namespace tumblegrid
