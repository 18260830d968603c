#include "tests/support/desktop/game_window.hpp"

#include <gmock/gmock.h>

#include <csignal>

namespace tumblegrid {
namespace {

using nlohmann::json;
using testing::HasSubstr;

/// I, L, O, S, Z, J and T, a page each, and then the field that they make.
const std::string aBag = "v115@vhHRQJKpBTtBvsBUmBWoBFqBAAA";

TEST(FumenOption, StartsFromAPageByModernRules) {
    const User user;
    for (const char* mode : {"grid", "physics"}) {
        const json start = user.summary(
            {mode, "--fumen", "https://example.org/?" + aBag, "--page", "2", "--max-ticks", "0"});
        EXPECT_EQ(start["rules"], "modern");
        EXPECT_EQ(start["rows"], json{"...####..."});
        EXPECT_EQ(start["next"], "OSZJT");
        EXPECT_EQ(start["fumen"], "v115@ehzhMeAgH");
    }
    EXPECT_EQ(user.summary({"grid", "--fumen", aBag, "--rules", "classic", "--max-ticks", "1"})["width"], 10);
    EXPECT_EQ(user.summary({"grid", "--max-ticks", "1"})["fumen"], nullptr);
}

TEST(FumenOption, IsRefusedWithTheCause) {
    const User user;
    for (const auto& [more, cause] : std::vector<std::pair<Arguments, std::string>>{
             {{"--fumen", "v115@vhAAg"}, "--fumen: page 1 of the fumen is damaged: it ends early"},
             {{"--fumen", aBag, "--page", "9"}, "--page: the fumen ends at page 8"},
             {{"--fumen", aBag, "--width", "18"}, "--fumen: a fumen has 10 columns"},
             {{"--page", "2"}, "--page is for --fumen"}}) {
        Arguments arguments{"grid", "--headless"};
        arguments.insert(arguments.end(), more.begin(), more.end());
        const Exit exit = user.run(arguments);
        EXPECT_EQ(exit.status, 2);
        EXPECT_THAT(exit.err, HasSubstr(cause));
    }
}

TEST(PracticeOptions, AGameWithoutGravityStillEndsAndVerifies) {
    const User user;
    user.home().write("keys", "0 press left\n4 release left\n5 tap hard\n");
    const json end = user.summary({"grid", "--fall", "off", "--level", "7", "--das", "1", "--arr", "0.5",
                                   "--queue", "O", "--script", "keys", "--record", "it.tumble"});
    EXPECT_EQ(end["ended"], "limit");
    EXPECT_EQ(end["level"], 7);
    EXPECT_EQ(end["rows"][0], "..##..............");
    EXPECT_EQ(user.run({"replay", "it.tumble", "--verify"}).status, 0);
}

class Practising : public testing::Test {
protected:
    std::string clipboard() const { return desktop.tool({"xclip", "-o", "-selection", "clipboard"}); }

    Desktop desktop;
};

TEST_F(Practising, TheRoomPaintsPlaysUndoesAndStaysAsItWasLeft) {
    const json painted{"####..####"};
    {
        GameWindow room(desktop, {"practice", "--window", "1280x720"});
        room.drag({345, 625}, {605, 625});
        room.waitFor("rows", json{"##########"});
        room.drag({460, 625}, {490, 625}, MouseButton::Right);
        room.tap({"q", "o", "t", "Return"});
        room.tap({"space"});
        room.waitFor("lines", 1);
        room.tap({"u"});
        EXPECT_EQ(room.waitFor("lines", 0)["rows"], painted);
        room.tap({"i"});
        EXPECT_EQ(room.waitFor("lines", 1)["piece"]["kind"], "T");
        room.tap({"Tab"});
        EXPECT_EQ(room.waitFor("mode", "physics")["rows"], painted);
        room.tap({"space"});
        room.waitFor("lines", 1);
        room.tap({"u"});
        room.waitFor("rows", painted);
        room.tap({"space"});
        room.waitFor("lines", 1);
        room.close();
    }
    GameWindow(desktop, {"practice", "--fumen", aBag}).close();
    const json again = GameWindow(desktop, {"practice"}).state();
    EXPECT_EQ(again["rows"], painted);
    EXPECT_EQ(again["piece"]["kind"], "O");
}

TEST_F(Practising, AnEditOrASwitchKeepsWhatIsHeld) {
    GameWindow room(desktop, {"practice", "--queue", "TIO", "--window", "1280x720"});
    // The keys and the click all arrive within one frame, as they do on a busy computer.
    room.process().signal(SIGSTOP);
    room.tap({"c", "l"});
    room.click({345, 625});
    room.process().signal(SIGCONT);
    const json painted = room.waitFor("rows", json{"#........."});
    EXPECT_EQ(painted["held"], "T");
    EXPECT_EQ(painted["piece"]["kind"], "I");
}

TEST_F(Practising, ASetUpIsReplacedOrRemovedOnlyAfterAQuestion) {
    GameWindow room(desktop, {"practice", "--window", "1280x720"});
    const auto keepAsA = [&] {
        room.clickButton("Keep…");
        room.tap({"a"});
        room.clickButton("OK");
    };
    room.click({345, 625});
    const json painted = room.waitFor("rows", json{"#........."})["rows"];
    keepAsA();
    room.clickButton("Clear");
    room.waitFor("rows", json::array());
    keepAsA();
    room.clickButton("Keep");
    room.clickButton("Open…");
    room.clickButton("a");
    room.waitFor("rows", painted);

    room.clickButton("Open…");
    room.waitFor("set_ups", 1);
    room.tap({"Delete"});
    room.clickButton("Remove");
    room.waitFor("set_ups", 0);
}

TEST_F(Practising, AFumenIsSteppedThroughCopiedAndPasted) {
    GameWindow room(desktop, {"practice", "--fumen", aBag, "--window", "800x600"});
    room.tap({"Next", "Next", "Prior", "ctrl+c"});
    EXPECT_EQ(room.waitFor("page", 2)["piece"]["kind"], "L");
    room.tap({"Delete"});
    room.waitFor("rows", json::array());
    EXPECT_THAT(clipboard(), testing::StartsWith("v115@ehzhMe"));
    room.tap({"Escape"});
    room.waitFor("page", "main");
    room.tap({"ctrl+v"});
    EXPECT_EQ(room.waitFor("rows", json{"...####..."})["piece"]["kind"], "L");
}

TEST_F(Practising, AFumensGuideFollowsPlayAndItsDrillRepeats) {
    GameWindow room(desktop, {"practice", "--fumen", aBag, "--window", "1280x720"});
    room.tap({"Left", "space"});
    EXPECT_EQ(room.waitFor("pieces", 1)["page"], 1);
    room.tap({"u", "space"});
    EXPECT_EQ(room.waitFor("page", 2)["rows"], json{"...####..."});

    room.tap({"Delete"});
    room.waitFor("rows", json::array());
    room.tap({"b", "b", "space"});
    const int sent = room.waitFor("area/present", 4)["ticks"];
    room.waitUntil("the delay is over", [&](const json& state) { return state["ticks"] > sent + 60; });
    room.tap({"space"});
    room.waitUntil("garbage has risen", [](const json& state) { return state["area"]["spawned"] >= 36; });
    room.close();

    GameWindow drill(desktop, {"practice", "--fumen", "v115@vhARQJ", "--window", "1280x720"});
    drill.clickButton("Drill");
    drill.waitFor("drill", "fumen");
    drill.tap({"space"});
    drill.waitFor("streak", 1);
    drill.clickButton("New deal");
    drill.waitFor("passed", nullptr);
    drill.tap({"space"});
    drill.waitFor("streak", 2);
    drill.tap({"r", "Left", "space"});
    EXPECT_EQ(drill.waitFor("passed", false)["streak"], 0);
}

TEST_F(Practising, ADrillIsRememberedWhenPassedButNotWhenShown) {
    GameWindow game(desktop, {"--window", "800x600"});
    game.clickButton("Practice");
    game.clickButton("Drills");
    game.waitFor("passed", 0);
    game.clickButton("T-spin double");
    game.waitFor("drill", "t-spin-double");
    game.tap({"h"});
    game.waitFor("passed", false);
    game.tap({"u", "x"});
    game.press("Down");
    game.waitFor("piece/cells/0/1", 0);
    game.release("Down");
    game.tap({"x", "space"});
    EXPECT_EQ(game.waitFor("passed", true)["drill"], "t-spin-double");
    game.tap({"Escape"});
    EXPECT_EQ(game.waitFor("page", "drills")["passed"], 1);
}

TEST_F(Practising, AReviewGoesToAMissedSpinWhichCanBePlayedAgain) {
    desktop.home().write("field", "####......\n###...####\n####.#####\n");
    desktop.home().write("keys", "30 tap hard\n");
    desktop.summary({"grid", "--rules", "modern", "--field", "field", "--queue", "TOIJL", "--script", "keys",
                     "--max-ticks", "40", "--record", "it.tumble"});
    GameWindow game(desktop, {"replay", "it.tumble", "--window", "800x600"});
    game.waitFor("ticks", 40);
    game.tap({"n"});
    game.waitFor("ticks", 30);
    game.tap({"Return"});
    const json room = game.waitFor("goal", "practice");
    EXPECT_EQ(room["piece"]["kind"], "T");
    EXPECT_EQ(room["rows"].size(), 3U);
}

} // namespace
} // namespace tumblegrid
