#include "tests/support/desktop/game_window.hpp"

#include <gtest/gtest.h>

namespace tumblegrid {
namespace {

TEST(Buttons, LeadFromTheMenuToEveryPageAndBack) {
    const Desktop desktop;
    GameWindow menu(desktop, {"--window", "800x600", "--reduced-motion", "on"});
    for (const char* label : {"Grid", "Physics", "Tower", "Versus", "Ladder", "Compare", "Study", "Practice",
                              "Drills", "Jigsaw", "Sandbox", "Host", "Join", "Records", "Settings"}) {
        SCOPED_TRACE(label);
        menu.clickButton(label);
        menu.clickButton("Back");
        EXPECT_FALSE(menu.waitFor("page", "main")["buttons"].contains("Back"));
    }
}

TEST(Buttons, EachCardOfThePhysicsPagePlaysItsGameWithItsOptions) {
    const Desktop desktop;
    for (const std::string card : {"Snap", "Tower"}) {
        GameWindow menu(desktop, {"--window", "800x600", "--reduced-motion", "on"});
        menu.clickButton("Physics");
        menu.waitFor("page", "physics");
        menu.clickButton(card);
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
