#include "tests/support/desktop/game_window.hpp"
#include "tests/support/waiting.hpp"

#include <gmock/gmock.h>

#include <csignal>
#include <fstream>
#include <string>

namespace tumblegrid {
namespace {

/// Keys by X's codes, which are places: these are where a US keyboard has them.
namespace at {
constexpr const char* three = "12";
constexpr const char* six = "15";
constexpr const char* q = "24";
constexpr const char* w = "25";
constexpr const char* p = "33";
constexpr const char* a = "38";
constexpr const char* c = "54";
} // namespace at

void loadLayout(const Desktop& desktop, const std::string& layout) {
    desktop.tool(
        {"xdotool", "key", "Shift_L"}); // The keyboard of xdotool has a layout of its own until it is used.
    desktop.tool({"setxkbmap", layout});
}

void storeSettings(const Desktop& desktop, std::string_view text) {
    create_directories(desktop.settingsFile().parent_path());
    std::ofstream(desktop.settingsFile()) << text;
}

bool becomes(const GameWindow& game, Vec2 size) {
    return eventually([&] { return game.size() == size; });
}

TEST(Layouts, PlayGoesByPlaceEvenAsTheLayoutChanges) {
    const Desktop desktop;
    loadLayout(desktop, "ru");
    GameWindow game(desktop, {"grid", "--rules", "modern", "--queue", "TOI"});
    game.tap({at::c});
    game.waitFor("piece/kind", "O");
    for (const char* layout : {"ru", "gr", "fr", "de"}) {
        SCOPED_TRACE(layout);
        loadLayout(desktop, layout);
        game.tap({at::p});
        game.waitFor("paused", true);
        game.tap({at::p});
        game.waitFor("paused", false);
    }
}

TEST(Layouts, AStoredBindingStaysOnTheKeyThatBearsIt) {
    const Desktop desktop;
    loadLayout(desktop, "fr");
    storeSettings(desktop, "version = 1\n[keys]\nhard = q\npause = z\n");
    GameWindow game(desktop, {"grid"});
    game.tap({at::q, at::a, at::w});
    EXPECT_EQ(game.waitFor("paused", true)["pieces"], 1);
}

TEST(Layouts, ADigitIsThatDigitWhereItNeedsShift) {
    const Desktop desktop;
    loadLayout(desktop, "fr");
    GameWindow game(desktop, {"jigsaw", "--pieces", "12"});
    game.waitFor("tray", 0);
    game.press("Shift_L");
    game.tap({at::six});
    game.waitFor("tray", 6);
}

TEST(Layouts, ADigitIsThatDigitWhereverItLies) {
    const Desktop desktop;
    loadLayout(desktop, "us(dvp)");
    GameWindow game(desktop, {"jigsaw", "--pieces", "12"});
    game.waitFor("tray", 0);
    game.press("Shift_L");
    game.tap({at::three});
    game.waitFor("tray", 5);
}

TEST(OneFinger, RemovesARecordAndScrollsToTheEndOfTheSettings) {
    const Desktop desktop;
    storeSettings(desktop, "version = 1\n[keys]\nflip = j\n");
    {
        GameWindow game(desktop, {"grid", "--window", "800x600"});
        game.tap({"space"});
        game.waitFor("pieces", 1);
        game.close();
    }
    // In this window a pixel is one of the canvas's units.
    GameWindow menu(desktop, {"--window", "1024x720", "--reduced-motion", "on"});
    menu.clickButton("Records");
    menu.waitFor("lists", 1);
    menu.clickButton("Remove…");
    menu.clickButton("Remove");
    menu.waitFor("lists", 0);
    menu.clickButton("Back");
    menu.waitFor("unfinished", 0);

    menu.clickButton("Settings");
    menu.waitFor("page", "settings");
    menu.clickButton("Keys");
    menu.waitUntil("the keys are listed",
                   [](const auto& state) { return state.at("buttons").contains("Hold"); });
    menu.drag({600, 550}, {600, 150});
    menu.drag({600, 550}, {600, 150});
    menu.clickButton("Restore the defaults");
    menu.clickButton("Back");
    menu.waitFor("page", "main");
    EXPECT_THAT(contentsOf(desktop.settingsFile()), testing::Not(testing::HasSubstr("flip")));
}

class PadPlay : public testing::Test {
protected:
    Environment withPad() const {
        return {{"LD_PRELOAD", TUMBLEGRID_VIRTUAL_PAD},
                {"VIRTUAL_PAD", orders},
                {"ASAN_OPTIONS", "verify_asan_link_order=0:detect_leaks=0"}};
    }
    void order(std::string_view lines) const { std::ofstream(orders, std::ios::app) << lines; }

    Desktop desktop;
    std::filesystem::path orders = desktop.home().write("pad", "");
};

TEST_F(PadPlay, APlayStationPadDropsPausesAndPausesAgainWhenUnplugged) {
    GameWindow game(desktop, {"grid"}, withPad());
    order("plug ps4\nhat 1\ntap 9\n");
    EXPECT_EQ(game.waitFor("paused", true)["pieces"], 1);
    order("tap 0\n");
    game.waitFor("paused", false);
    order("unplug\n");
    game.waitFor("paused", true);
}

TEST_F(PadPlay, OnASwitchPadTheButtonMarkedAConfirms) {
    GameWindow game(desktop, {}, withPad());
    order("plug switch\ntap 1\n");
    game.waitFor("page", "grid");
}

TEST_F(PadPlay, EscAndStartCancelTheWaitForAKey) {
    GameWindow menu(desktop, {"--window", "1280x720"}, withPad());
    menu.clickButton("Settings");
    menu.waitFor("page", "settings");
    menu.clickButton("Keys");
    menu.clickButton("Hard drop");
    // The keys all arrive within one frame, as they do on a busy computer.
    menu.process().signal(SIGSTOP);
    menu.tap({"Escape", "Return", "j"});
    menu.process().signal(SIGCONT);
    ASSERT_TRUE(eventually([&] { return exists(desktop.settingsFile()); }));
    order("plug ps4\ntap 0\ntap 9\ntap 0\ntap 1\n");
    EXPECT_TRUE(
        eventually([&] { return contentsOf(desktop.settingsFile()).find("pad-b") != std::string::npos; }));
    EXPECT_THAT(contentsOf(desktop.settingsFile()), testing::HasSubstr("hard = space pad-up j pad-b\n"));
}

TEST(SettingsPage, OnePageReplacesAnyPlayersKeysAndATimeIsTypedInMilliseconds) {
    const Desktop desktop;
    GameWindow menu(desktop, {"--reduced-motion", "on"});
    for (const char* label : {"Settings", "Keys", "Replace the keys", "Move left"})
        menu.clickButton(label);
    menu.tap({"j"});
    menu.clickButton("Right player: Move left");
    menu.tap({"k"});
    menu.clickButton("Handling");
    menu.tap({"1", "1", "7", "space", "m", "s", "Return", "Down", "9", "9", "Return"});
    EXPECT_THAT(menu.close().err, testing::HasSubstr("Repeat rate (ARR): "));
    const std::string stored = contentsOf(desktop.settingsFile());
    for (const char* line : {"left = pad-left j\n", "left = k\n", "das = 7\n"})
        EXPECT_THAT(stored, testing::HasSubstr(line));
    EXPECT_THAT(stored, testing::Not(testing::HasSubstr("arr")));
}

TEST(Screens, ADesktopOfUnknownSizeGetsAWindowAndFullScreen) {
    const Desktop desktop(1400, 900, Desktop::Kind::Managed, {"-extension", "RANDR"});
    GameWindow game(desktop, {"--fullscreen", "on"});
    EXPECT_TRUE(becomes(game, {1400, 900}));
    game.tap({"F11"});
    EXPECT_TRUE(becomes(game, {1280, 720}));
    EXPECT_EQ(game.close().err, "");
}

TEST(Screens, TheFirstWindowSuitsTheScreensSizeAndScale) {
    // With no window manager to make it fit, and measured by its screenshot: a header, and three bytes a
    // pixel.
    const auto pixelsOn = [](const Desktop& desktop) {
        desktop.runInWindow({"--frames", "1", "--screenshot", "first.bmp"});
        return (file_size(desktop.home() / "first.bmp") - 54) / 3;
    };
    EXPECT_EQ(pixelsOn(Desktop(1024, 600, Desktop::Kind::Bare)), 1024 * 600);
    const Desktop fine(2880, 1800, Desktop::Kind::Bare);
    EXPECT_EQ(pixelsOn(fine), 1920 * 1080);
    fine.tool({"xrdb", "-nocpp", fine.home().write("resources", "Xft.dpi: 192\n")});
    EXPECT_EQ(pixelsOn(fine), 2560 * 1440);
}

TEST(Screens, FullScreenTakesOneMonitor) {
    const Desktop desktop(2900, 900);
    desktop.tool({"xrandr", "--setmonitor", "*left", "1500/400x900/240+0+0", "screen"});
    desktop.tool({"xrandr", "--setmonitor", "right", "1400/400x900/240+1500+0", "none"});
    desktop.tool({"openbox", "--restart"});
    GameWindow game(desktop, {});
    game.tap({"F11"});
    EXPECT_TRUE(eventually([&] { return game.size() == Vec2{1500, 900} || game.size() == Vec2{1400, 900}; }));
}

TEST(Screens, TheSizeAndBeingMaximisedAreRememberedOnlyIfChanged) {
    const Desktop desktop(1400, 900);
    GameWindow(desktop, {"--window", "800x600"}).close();
    EXPECT_FALSE(exists(desktop.settingsFile()));
    {
        GameWindow game(desktop, {});
        game.resize(900, 700);
        game.close();
    }
    const auto maximise = [&](const std::string& change) {
        desktop.tool({"wmctrl", "-r", ":ACTIVE:", "-b", change + ",maximized_vert,maximized_horz"});
    };
    {
        GameWindow game(desktop, {});
        EXPECT_TRUE(becomes(game, {900, 700}));
        maximise("add");
        EXPECT_TRUE(becomes(game, {1400, 900}));
        game.close();
    }
    const GameWindow game(desktop, {});
    EXPECT_TRUE(becomes(game, {1400, 900}));
    maximise("remove");
    EXPECT_TRUE(becomes(game, {900, 700}));
}

TEST(Screenshots, AreInTheFormatThatTheirNameSays) {
    const Desktop desktop(800, 600, Desktop::Kind::Bare);
    for (const auto& [name, start] :
         {std::pair{"a.png", "\x89PNG"}, {"a.JPG", "\xff\xd8"}, {"a.bmp", "BM"}}) {
        EXPECT_EQ(desktop.runInWindow({"--frames", "1", "--screenshot", name}).status, 0);
        EXPECT_THAT(contentsOf(desktop.home() / name), testing::StartsWith(start));
    }
}

TEST(Windows, StayOpenForANameThatIsNotUtf8) {
    const Desktop desktop(800, 600, Desktop::Kind::Bare);
    desktop.home().write(
        "\xE9t\xE9.json",
        R"({"tower":{"base":[-2,2],"finish":8},"bodies":[{"kind":"static","box":[4,8],"at":[0,-4]}]})");
    ASSERT_EQ(desktop.runInWindow({"--frames", "1", "--screenshot", "\xE9t\xE9.png"}).status, 0);
    for (Arguments arguments :
         {Arguments{"physics", "--goal", "tower", "--stage", "\xE9t\xE9.json"},
          Arguments{"sandbox", "\xE9t\xE9.json"}, Arguments{"jigsaw", "\xE9t\xE9.png", "--pieces", "12"}}) {
        arguments.insert(arguments.end(), {"--frames", "3", "--state", "state.json", "--data-dir", "\xE9"});
        const Exit run = desktop.runInWindow(arguments);
        EXPECT_EQ(run.status, 0) << run.err;
        EXPECT_EQ(nlohmann::json::parse(contentsOf(desktop.home() / "state.json"))["mode"], arguments[0]);
    }
}

} // namespace

} // namespace tumblegrid
