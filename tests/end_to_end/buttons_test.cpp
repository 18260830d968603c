#include "tests/support/desktop/game_window.hpp"

#include <gmock/gmock.h>

namespace tumblegrid {
namespace {

TEST(Buttons, LeadFromTheMenuToEveryPageAndBack) {
    const Desktop desktop;
    GameWindow menu(desktop, {"--window", "800x600", "--reduced-motion", "on"});
    for (const Arguments& path : std::vector<Arguments>{{"Grid"},
                                                        {"Physics"},
                                                        {"Versus", "Ladder", "Host", "Join", "Match"},
                                                        {"Compare", "Your own game", "Study", "Lessons"},
                                                        {"Practice", "Drills", "Room"},
                                                        {"Jigsaw", "Join", "Alone"},
                                                        {"Sandbox"},
                                                        {"Records"},
                                                        {"Settings"}}) {
        for (const std::string& label : path) {
            SCOPED_TRACE(label);
            const auto before = menu.state()["buttons"];
            menu.clickButton(label);
            menu.waitUntil("another page shows",
                           [&](const auto& state) { return state.at("buttons") != before; });
        }
        menu.clickButton("Back");
        EXPECT_FALSE(menu.waitFor("page", "main")["buttons"].contains("Back"));
    }
}

TEST(Buttons, TheMainMenuHasElevenAtMostAndContinuesWhatIsWorthIt) {
    const Desktop desktop;
    const auto leaveAfter = [&](const char* mode, int pieces) {
        GameWindow game(desktop, {mode, "--height", "60"});
        game.tap({"Left"});
        for (int landed = 1; landed <= pieces; ++landed) {
            game.tap({"space"});
            game.waitFor("pieces", landed);
        }
        game.close();
    };
    leaveAfter("grid", 0);
    EXPECT_FALSE(GameWindow(desktop, {}).state()["buttons"].contains("Continue"));
    leaveAfter("grid", 5);
    leaveAfter("grid", 6);
    leaveAfter("physics", 1);
    GameWindow(desktop, {"jigsaw", "--daily"}).close();
    GameWindow menu(desktop, {});
    EXPECT_EQ(menu.state()["buttons"].size(), 11U);
    EXPECT_EQ(menu.state()["unfinished"], 2) << "one for each mode";
    menu.tap({"Return"});
    EXPECT_EQ(menu.waitFor("mode", "grid")["pieces"], 6);
}

TEST(Buttons, RareChoicesAreUnderMoreAndNumbersCanBeTyped) {
    const Desktop desktop;
    GameWindow menu(desktop, {"--reduced-motion", "on"});
    menu.clickButton("Grid");
    EXPECT_FALSE(menu.waitFor("page", "grid")["buttons"].contains("Columns"));
    menu.clickButton("More");
    menu.waitUntil("it opens", [](const auto& state) { return state.at("buttons").contains("Columns"); });
    menu.tap({"Down", "1", "1", "Return", "Down", "Right", "Return"});
    const auto game = menu.waitFor("mode", "grid");
    EXPECT_EQ(game["width"], 11);
    EXPECT_EQ(game["height"], 20) << "one step from the 19 that the row showed";
}

TEST(Buttons, EveryPauseSetsTheSound) {
    for (const std::string mode : {"grid", "jigsaw", "sandbox", "practice"}) {
        SCOPED_TRACE(mode);
        const Desktop desktop;
        GameWindow game(desktop, {mode});
        game.tap({"p"});
        if (mode == "sandbox" || mode == "practice")
            game.clickButton("Sound");
        game.clickButton("Music");
        game.close();
        EXPECT_THAT(contentsOf(desktop.settingsFile()), testing::HasSubstr("music = 50"));
    }
}

TEST(Buttons, ALargerWindowShowsMore) {
    const Desktop desktop(1920, 1080);
    const auto piecesInTray = [&](const char* size) {
        GameWindow game(desktop, {"jigsaw", "--pieces", "200", "--window", size});
        game.tap({"ctrl+1", "ctrl+a", "q"});
        return game.waitFor("trays/0/count", game.state()["count"])["trays"][0]["cells"].size();
    };
    EXPECT_GT(piecesInTray("1920x1080"), piecesInTray("1280x720"));
}

TEST(Buttons, EachCardOfThePhysicsPagePlaysItsGameWithItsOptions) {
    const Desktop desktop;
    for (const std::string card : {"Snap", "Tower"}) {
        GameWindow menu(desktop, {"--window", "800x600", "--reduced-motion", "on"});
        menu.clickButton("Physics");
        menu.waitFor("page", "physics");
        menu.clickButton(card);
        if (card == "Tower")
            menu.clickButton("Plain");
        EXPECT_EQ(menu.waitFor("mode", "physics").contains("tower"), card == "Tower");
    }
    GameWindow menu(desktop, {"--window", "800x600", "--reduced-motion", "on"});
    menu.clickButton("Physics");
    menu.waitFor("page", "physics");
    menu.tap({"Right", "Down", "Return"});
    menu.clickButton("Rules");
    menu.clickButton("Back");
    menu.clickButton("Free");
    const auto game = menu.waitFor("mode", "physics");
    EXPECT_EQ(game["style"], "free");
    EXPECT_EQ(game["width"], 10);
}

} // namespace
} // namespace tumblegrid
