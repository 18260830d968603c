#include "apps/blocks/screens/play_screen.hpp"

#include "apps/blocks/block_options.hpp"
#include "apps/blocks/boards.hpp"
#include "apps/blocks/match_options.hpp"
#include "apps/blocks/screens/replay_screen.hpp"
#include "apps/blocks/view/titles.hpp"
#include "apps/ui/window/screen_stack.hpp"
#include "tests/support/files.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <map>
#include <string>

namespace tumblegrid::blocks {
namespace {

/// The real screens, with no window and a clock that the test winds.
class BlockScreens : public testing::Test {
protected:
    void start(const char* mode, const std::map<std::string, std::string>& given) {
        Options options;
        options.mode = mode;
        for (const auto& [name, value] : given)
            options.set(*shell.settings().table().find(name), value);
        show(std::make_unique<PlayScreen>(shell, Match(matchSetupOf(options), makeBoard),
                                          PlayScreen::Launch{options}));
    }

    void show(std::unique_ptr<Screen> screen) {
        shell.leaveAll();
        shell.push(std::move(screen));
        shell.settle();
    }

    void wait(double seconds) {
        for (int frame = 0; frame < std::lround(seconds * 20); ++frame) {
            shell.top().update(0.05);
            shell.settle();
        }
    }

    void hold(Key key, double seconds) {
        shell.top().handle(ui::KeyDown{key});
        shell.settle();
        wait(seconds);
        shell.top().handle(ui::KeyUp{key});
    }

    void tap(Key key) { hold(key, 0.05); }
    nlohmann::json state() { return nlohmann::json::parse(shell.top().summary()); }

    void dropUntilTheEnd() {
        for (int piece = 0; piece < 60 && state()["ended"] != "topped-out"; ++piece)
            tap("space");
        ASSERT_EQ(state()["ended"], "topped-out");
    }

    /// Hard drops until the first round of versus is lost.
    void loseARound() {
        wait(1.6);
        for (int piece = 0; piece < 60 && state()["break_ticks"] == 0; ++piece)
            tap("space");
        ASSERT_GT(state()["break_ticks"], 0);
    }

    static Options quietIn(const TempFolder& folder) {
        Options options;
        options.set(&RunOptions::dataDir, folder.path().string());
        options.set(&DisplayOptions::volume, 0);
        return options;
    }

    TempFolder folder;
    Audio audio;
    std::array<Mode, 2> modes{Mode{.name = "compare", .options = compareOptions()},
                              Mode{.name = "versus", .options = versusOptions()}};
    std::string toast;
    ScreenStack shell{{modes, {}, {folder / "settings.ini", optionsOf(modes), quietIn(folder)}},
                      audio,
                      [this](const std::string& text, bool) { toast = text; }};
};

TEST_F(BlockScreens, ARaceCountsDownAgainAfterAPause) {
    for (const auto& [goal, counts] :
         {std::pair("sprint", true), {"ultra", true}, {"dig", true}, {"marathon", false}}) {
        start("grid", {{"goal", goal}});
        wait(2);
        tap("p");
        const int pausedAt = state()["ticks"];
        tap("p");
        wait(1);
        EXPECT_EQ(state()["ticks"] == pausedAt, counts) << goal;
        wait(1);
        EXPECT_GT(state()["ticks"], pausedAt) << goal;
    }
}

TEST_F(BlockScreens, AChangeOfHandlingHoldsInThePausedGameAndAfterARestart) {
    start("grid", {{"queue", "O"}, {"das", "1"}, {"arr", "30"}});
    const auto columnAfterHolding = [&] {
        hold("left", 0.1);
        return state()["piece"]["cells"][0][0];
    };
    EXPECT_EQ(columnAfterHolding(), 6);
    tap("p");
    shell.settings().change(settingOf(&Handling::repeat), "0.1");
    shell.top().uncovered();
    tap("p");
    EXPECT_EQ(columnAfterHolding(), 0) << "and the command line's delay stays";
    tap("r");
    EXPECT_EQ(columnAfterHolding(), 0);
}

TEST_F(BlockScreens, ASavedGameGoesOnWithThePresentHandling) {
    start("grid", {{"queue", "O"}});
    tap("left");
    shell.leaveAll();
    shell.settings().change(settingOf(&Handling::delay), "1");
    shell.settings().change(settingOf(&Handling::repeat), "0");
    GameStore store = gameStoreOf(shell);
    const GameCard card = store.unfinished().at(0);
    show(std::make_unique<PlayScreen>(shell, resume(store.replayOf(card), makeBoard),
                                      PlayScreen::Launch{{}, store.claim(card)}));
    tap("p");
    hold("left", 0.1);
    EXPECT_EQ(state()["piece"]["cells"][0][0], 0);
}

TEST_F(BlockScreens, TwoPlayersMustHoldTheKeyToRestart) {
    start("compare", {{"players", "two"}, {"right", "grid"}});
    tap("space");
    tap("r");
    wait(1);
    EXPECT_EQ(state()["left"][0]["pieces"], 1);
    EXPECT_EQ(toast, "Hold R to restart both boards");
    hold("r", 1);
    EXPECT_EQ(state()["left"][0]["pieces"], 0);
}

TEST_F(BlockScreens, OnePlayerRestartsAtOnce) {
    start("grid", {});
    tap("space");
    ASSERT_EQ(state()["pieces"], 1);
    tap("r");
    EXPECT_EQ(state()["pieces"], 0);
}

TEST_F(BlockScreens, APracticeThatEndsTwiceIsOneGameWithOneReplay) {
    start("grid", {{"goal", "practice"}, {"rules", "modern"}, {"height", "6"}});
    dropUntilTheEnd();
    wait(2);
    tap("u");
    ASSERT_NE(state()["ended"], "topped-out");
    dropUntilTheEnd();
    shell.leaveAll();
    const GameStore store = gameStoreOf(shell);
    EXPECT_EQ(store.history().size(), 1U);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(store.replayFolder()), {}), 1);
}

TEST_F(BlockScreens, ASeekInAReplayLeavesNoOldCallout) {
    start("grid", {{"rules", "modern"}, {"width", "4"}, {"queue", "IO"}});
    tap("space");
    wait(8);
    ASSERT_EQ(state()["lines"], 1);
    shell.leaveAll();
    const GameStore store = gameStoreOf(shell);
    show(std::make_unique<ReplayScreen>(shell, store.replayOf(store.unfinished().at(0))));
    wait(0.8);
    tap("space");
    ASSERT_EQ(shell.top().secondsUntilChange(), 0) << "the perfect clear is still on show";
    tap("right");
    EXPECT_EQ(shell.top().secondsUntilChange(), Screen::never);
}

TEST_F(BlockScreens, KeysThatWereLearnedAreRememberedInTheSettings) {
    start("grid", {{"rules", "modern"}, {"height", "60"}});
    for (int piece = 0; piece < 11; ++piece)
        for (const Key key : std::initializer_list<Key>{"left", "up", "space"})
            tap(key);
    shell.leaveAll();
    EXPECT_EQ(Settings(folder / "settings.ini", optionsOf(modes), {}).current().as<BlockOptions>().learned,
              "hold keyboard");
}

TEST_F(BlockScreens, APersonOnTheRightHasTheUsualKeysAfterACountdown) {
    start("versus", {{"left-player", "bot:1"}, {"right-player", "person"}});
    tap("space");
    wait(1);
    EXPECT_EQ(state()["rounds"][0]["left"]["ticks"], 0);
    wait(0.6);
    tap("space");
    EXPECT_EQ(state()["rounds"][0]["right"]["pieces"], 1);
}

TEST_F(BlockScreens, AKeyHeldThroughTheBreakSteersTheNextRound) {
    start("versus", {{"right-player", "bot:1"}, {"queue", "O"}});
    loseARound();
    hold("left", 4.5);
    EXPECT_EQ(state()["rounds"][1]["left"]["piece"]["cells"][0][0], 0);
}

TEST_F(BlockScreens, AMatchThatIsLeftBeforeItsSecondRoundIsKeptWithItsScore) {
    start("versus", {{"right-player", "bot:1"}});
    loseARound();
    wait(2.5);
    ASSERT_EQ(state()["rounds"][1]["left"]["ticks"], 0);
    shell.leaveAll();
    EXPECT_EQ(resultOf(gameStoreOf(shell).unfinished().at(0)), "Undecided 0–1");
}

TEST(KeyCard, UnderForceControlTellsATapFromAHeldKey) {
    const KeyCaps caps;
    const auto meanings = [&](PhysicsStyle style) {
        const Side side{{.kind = BoardChoice::Kind::Physics, .style = style}};
        std::string text;
        for (const KeyHint& hint : Bindings({}, {.sides = {side}}, caps).steeringHints(0, false))
            text += hint.meaning + "; ";
        return text;
    };
    EXPECT_THAT(meanings(PhysicsStyle::Free),
                testing::StartsWith("Tap: one column; Tap: a quarter turn; Push, twist freely; "));
    EXPECT_THAT(meanings(PhysicsStyle::Snap), testing::StartsWith("Move; Turn; Soft drop; "));
}

} // namespace
} // namespace tumblegrid::blocks
