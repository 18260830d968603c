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

} // namespace
} // namespace tumblegrid
