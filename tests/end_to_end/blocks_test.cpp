#include "tests/support/desktop/game_window.hpp"

#include <csignal>
#include <gmock/gmock.h>

namespace tumblegrid {
namespace {

using testing::HasSubstr;

class BlocksInAWindow : public testing::Test {
protected:
    /// A small window, a narrow field that lacks four cells of a row, and an I that is one column off.
    Arguments nearlyARow(const std::string& mode) const {
        desktop.home().write("field", "#....###\n");
        return {mode, "--window", "800x600", "--width", "8",   "--height",
                "40", "--field",  "field",   "--queue", "IOOO"};
    }

    static int leftColumnOf(const nlohmann::json& state) {
        int column = 99;
        for (const auto& cell : state.at("piece").at("cells"))
            column = std::min(column, cell[0].get<int>());
        return column;
    }

    Desktop desktop;
};

TEST_F(BlocksInAWindow, KeysClearARowOnEachBoard) {
    for (const char* mode : {"grid", "physics"}) {
        GameWindow game(desktop, nearlyARow(mode));
        game.tap({"Left", "space"});
        EXPECT_EQ(game.waitFor("lines", 1)["score"], 100) << mode;
        EXPECT_EQ(game.close().err, "") << "with no sound device there is nothing to say";
    }
}

TEST_F(BlocksInAWindow, OneSetOfKeysSteersBothBoards) {
    GameWindow game(desktop, nearlyARow("compare"));
    game.tap({"a", "space"});
    const auto state = game.waitFor("right/0/piece/kind", "O");
    EXPECT_EQ(state["left"][0]["lines"], 1);
    EXPECT_EQ(state["right"][0]["lines"], 1);
}

TEST_F(BlocksInAWindow, APartingIsNamedAndAKeyOrAButtonMakesTheBoardsEqual) {
    for (const bool byKey : {true, false}) {
        desktop.home().write("field", "###.....\n###.....\n");
        GameWindow game(desktop, {"compare", "--window", "800x600", "--width", "8", "--height", "40",
                                  "--field", "field", "--queue", "IOOO"});
        game.tap({"space"});
        const auto parted = game.waitFor("partings/0/cause", "tipped");
        EXPECT_TRUE(parted["buttons"].contains("Make them equal"));
        byKey ? game.tap({"e"}) : game.clickButton("Make them equal");
        const auto equal = game.waitUntil("the button goes", [](const auto& state) {
            return !state["buttons"].contains("Make them equal");
        });
        EXPECT_EQ(equal["left"][0]["rows"], equal["right"][0]["rows"]);
    }
}

TEST_F(BlocksInAWindow, TwoPlayersGoAtTheirOwnPace) {
    GameWindow game(
        desktop, {"compare", "--players", "two", "--right", "grid", "--height", "60", "--window", "800x600"});
    game.tap({"Return", "Return", "space"});
    EXPECT_EQ(game.waitFor("left/0/pieces", 1)["right"][0]["pieces"], 2);
}

TEST_F(BlocksInAWindow, TheMouseDragsThePieceAfterAResize) {
    GameWindow game(desktop, {"grid", "--rules", "modern", "--queue", "O"});
    game.resize(900, 700);
    game.drag({450, 300}, {100, 300});
    EXPECT_EQ(game.waitUntil("it is at the wall",
                             [](const auto& state) { return leftColumnOf(state) == 0; })["pieces"],
              0);
}

TEST_F(BlocksInAWindow, OneFingerTurnsHoldsDropsAndPauses) {
    for (const char* mode : {"grid", "physics"}) {
        GameWindow game(desktop, {mode, "--rules", "modern", "--goal", "practice", "--queue", "OIT",
                                  "--window", "1280x720"});
        game.clickButton("Hold");
        EXPECT_EQ(game.waitFor("held", "O")["piece"]["kind"], "I");
        game.click({640, 400});
        game.waitUntil("the I stands upright", [](const auto& state) {
            return state["piece"]["cells"][0][0] == state["piece"]["cells"][3][0];
        });
        game.drag({640, 200}, {650, 380});
        EXPECT_EQ(game.waitFor("pieces", 1)["rows"],
                  nlohmann::json(std::vector<std::string>(4, ".....#....")));
        game.clickButton("Pause");
        game.waitFor("paused", true);
    }
}

TEST_F(BlocksInAWindow, LosingTheFocusPausesAndReleasesTheKeys) {
    GameWindow game(desktop, {"grid", "--rules", "modern", "--queue", "OO", "--window", "640x480"});
    game.press("Left");
    game.waitUntil("it is at the wall", [](const auto& state) { return leftColumnOf(state) == 0; });
    GameWindow other(desktop, {"--window", "640x480", "--reduced-motion", "on"});
    const int pausedAt = game.waitFor("paused", true)["ticks"];
    game.release("Left");
    game.focus();
    EXPECT_EQ(game.state()["ticks"], pausedAt);
    game.tap({"p", "space"});
    const int droppedAt = game.waitFor("pieces", 1)["ticks"];
    EXPECT_EQ(
        leftColumnOf(game.waitUntil("a repeat is long overdue",
                                    [&](const auto& state) { return state["ticks"] > droppedAt + 20; })),
        4);
}

TEST_F(BlocksInAWindow, AClosedGameGoesOnFromTheMenu) {
    for (const char* mode : {"grid", "physics"}) {
        GameWindow first(desktop, nearlyARow(mode));
        first.tap({"space"});
        first.waitFor("piece/kind", "O");
        const auto left = first.state();
        first.close();

        GameWindow second(desktop, {"--window", "800x600"});
        second.tap({"Return"});
        const auto resumed = second.waitFor("paused", true);
        EXPECT_EQ(resumed["mode"], mode);
        EXPECT_EQ(resumed["rows"], left["rows"]);
        EXPECT_EQ(resumed["pieces"], 1);
    }
}

TEST_F(BlocksInAWindow, FromTheMenuToARecordAndItsReplay) {
    GameWindow game(desktop, {"--window", "800x600", "--reduced-motion", "on"});
    game.tap({"Return", "Down", "Down", "Right", "Return"});
    EXPECT_EQ(game.waitFor("mode", "grid")["width"], 10);
    game.tap(Arguments(25, "space"));
    const auto last = game.waitFor("ended", "topped-out");
    game.close();

    GameWindow again(desktop, {"--window", "800x600", "--reduced-motion", "on"});
    EXPECT_EQ(again.state()["unfinished"], 0);
    again.clickButton("Records");
    again.waitFor("page", "records");
    again.tap({"Return", "Return", "End"});
    const auto replayed = again.waitFor("ended", "topped-out");
    EXPECT_EQ(replayed["checksum"], last["checksum"]);
    EXPECT_EQ(replayed["verified"], true);
}

TEST_F(BlocksInAWindow, TheLadderStartsTheChosenStageAndALossWinsNoMedal) {
    GameWindow game(desktop, {"--window", "800x600", "--reduced-motion", "on"});
    game.clickButton("Physics");
    game.clickButton("Tower");
    EXPECT_EQ(game.waitFor("page", "tower")["stages"], 17);
    game.clickButton("Orchard");
    EXPECT_EQ(game.waitFor("tower/stage", "orchard")["tower"]["lives"], 3);
    game.press("Left");
    game.press("Down");
    game.waitUntil("every life is lost", [](const auto& state) { return !state.at("ended").is_null(); });
    game.release("Left");
    game.release("Down");
    game.close();

    GameWindow again(desktop, {"--window", "800x600", "--reduced-motion", "on"});
    EXPECT_EQ(again.state()["unfinished"], 0);
    again.clickButton("Physics");
    again.clickButton("Tower");
    EXPECT_EQ(again.waitFor("page", "tower")["medals"], 0);
}

TEST_F(BlocksInAWindow, AKeyBoundInTheSettingsSteersTheNextGame) {
    GameWindow menu(desktop, {"--window", "800x600", "--reduced-motion", "on"});
    menu.tap({"Up", "Right", "Return"});
    menu.waitFor("page", "settings");
    menu.tap({"Down", "Down", "Down", "Down", "Return", "Down", "Return", "j", "Escape", "Escape"});
    menu.waitFor("page", "main");
    menu.close();

    GameWindow game(desktop, nearlyARow("grid"));
    game.tap({"j", "space"});
    EXPECT_EQ(game.waitFor("pieces", 1)["lines"], 1);
}

TEST_F(BlocksInAWindow, ClosingDoesNotOvertakeTheKeysBeforeIt) {
    GameWindow menu(desktop, {});
    menu.process().signal(SIGSTOP);
    menu.tap({"Up", "Right", "Return", "Down", "Down", "Down", "Down", "Return", "Down", "Return", "j"});
    desktop.tool({"wmctrl", "-c", ":ACTIVE:"});
    menu.process().signal(SIGCONT);
    ASSERT_EQ(menu.waitForExit().status, 0);
    EXPECT_THAT(contentsOf(desktop.settingsFile()), testing::ContainsRegex("left = .*j"));
}

TEST(BlocksWithNoWindowManager, StartAtOnce) {
    const Desktop desktop(1280, 720, Desktop::Kind::Bare);
    const auto summary = nlohmann::json::parse(desktop.runInWindow({"grid", "--frames", "10", "--json"}).out);
    EXPECT_EQ(summary["paused"], false);
    EXPECT_GT(summary["ticks"], 0);
}

TEST_F(BlocksInAWindow, WithDamagedFilesTheGameStartsAndSaysSo) {
    desktop.home().write("games.db", std::string(5000, 'x'));
    desktop.home().write("settings.ini", "\x7f\x01 rubbish");
    const Exit run = desktop.runInWindow({"--data-dir", ".", "--frames", "2", "--screenshot", "menu.png"});
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.err, HasSubstr("games.db.damaged"));
    EXPECT_THAT(run.err, HasSubstr("settings.ini:"));
    EXPECT_THAT(contentsOf(desktop.home() / "menu.png"), testing::StartsWith("\x89PNG"));
}

TEST_F(BlocksInAWindow, AScriptPlaysTheSameAtAnyFrameRateAsWithoutAWindow) {
    desktop.home().write("script", "0 press left\n9 tap cw\n14 tap hard\n15 release left\n40 press soft\n");
    Arguments arguments{"physics",     "--seed", "4",        "--script", "script",
                        "--max-ticks", "70",     "--window", "640x480"};
    const auto headless = desktop.summary(arguments);
    arguments.insert(arguments.end(), {"--json", "--frame-rate", ""});
    for (const char* rate : {"30", "144"}) {
        arguments.back() = rate;
        EXPECT_EQ(nlohmann::json::parse(desktop.runInWindow(arguments).out)["checksum"],
                  headless["checksum"]);
    }
}

} // namespace
} // namespace tumblegrid
