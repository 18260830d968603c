#include "apps/blocks/play/play_screen.hpp"

#include "apps/blocks/history/replay_screen.hpp"
#include "apps/blocks/history/resume_screen.hpp"
#include "apps/blocks/play/stores.hpp"
#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/setup/match_options.hpp"
#include "apps/blocks/store/game_store.hpp"
#include "apps/blocks/view/titles.hpp"
#include "apps/ui/window/screen_stack.hpp"
#include "libgrid/match/playback.hpp"
#include "tests/support/files.hpp"
#include "tests/support/mishaps.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/waiting.hpp"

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
                                          PlayScreen::Launch{replayViewer, options}));
    }

    void show(std::unique_ptr<Screen> screen) {
        shell.leaveAll();
        shell.push(std::move(screen));
        shell.settle();
    }

    void wait(double seconds) {
        for (int frame = 0; frame < std::lround(seconds * 20); ++frame) {
            shell.update(0.05);
            shell.settle();
        }
    }

    void hold(Key key, double seconds) {
        shell.handle(ui::KeyDown{key});
        shell.settle();
        wait(seconds);
        shell.handle(ui::KeyUp{key});
    }

    void tap(Key key) { hold(key, 0.05); }
    nlohmann::json state() { return nlohmann::json::parse(shell.summary()); }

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

    /// Opens the latest saved game, as Continue does.
    void openSaved() {
        shell.leaveAll();
        show(openSavedGame(shell, gameStoreOf(shell).unfinished().at(0)));
    }

    void awaitPausedGame() {
        ASSERT_TRUE(eventually([&] {
            wait(0.05);
            return state().value("paused", false);
        }));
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

TEST_F(BlockScreens, WhateverTheClockDecidesBeginsWithACountdown) {
    for (const auto& [goal, counts] : {std::pair("sprint", true),
                                       {"ultra", true},
                                       {"dig", true},
                                       {"tower", true},
                                       {"marathon", false},
                                       {"practice", false}}) {
        start("physics", {{"goal", goal}});
        wait(1);
        EXPECT_EQ(state()["ticks"] == 0, counts) << goal;
    }
}

TEST_F(BlockScreens, AKeyHeldInACountdownIsChargedForAsLongAsItWasDown) {
    const auto column = [&] { return state()["piece"]["cells"][0][0]; };
    for (const auto& [idle, charged] : {std::pair(0.5, true), {1.3, false}}) {
        start("grid",
              {{"goal", "sprint"}, {"rules", "modern"}, {"queue", "OO"}, {"das", "30"}, {"arr", "0"}});
        wait(idle);
        shell.handle(ui::KeyDown{"left"});
        wait(1.65 - idle);
        EXPECT_EQ(column(), charged ? 0 : 3) << idle;
        wait(0.25);
        EXPECT_EQ(column(), 0) << idle;
        shell.handle(ui::KeyUp{"left"});
        hold("right", 0.4);
        EXPECT_EQ(column(), 1) << "the next press has the whole delay";
        shell.leaveAll();
        const GameStore store = gameStoreOf(shell);
        EXPECT_TRUE(verify(store.replayOf(store.unfinished().at(0)), makeBoard).verified());
    }
}

TEST_F(BlockScreens, SprintHandlingDoesNotThrowAPieceOffTheTower) {
    const auto columnsMoved = [&] {
        wait(1.6);
        const int from = state()["piece"]["cells"][0][0];
        hold("left", 0.2);
        wait(0.5);
        return from - state()["piece"]["cells"][0][0].get<int>();
    };
    start("physics", {{"goal", "tower"}, {"fall", "off"}, {"das", "7"}, {"arr", "0"}});
    EXPECT_THAT(columnsMoved(), testing::AllOf(testing::Ge(1), testing::Le(3)));
    start("physics", {{"goal", "tower"}, {"fall", "off"}, {"das", "7"}});
    tap("p");
    shell.settings().change(settingOf(&Handling::repeat), "0");
    shell.top().uncovered();
    tap("p");
    EXPECT_THAT(columnsMoved(), testing::AllOf(testing::Ge(1), testing::Le(3)));
}

TEST_F(BlockScreens, EveryGameIsStoredAboutASecondBehindPlay) {
    for (const char* bot : {"off", "on"})
        for (const char* mode : {"grid", "physics"}) {
            start(mode, {{"bot", bot}});
            const GameStore store = gameStoreOf(shell);
            for (int second = 0; second < 3; ++second) {
                tap("space");
                wait(1.5);
                std::vector<GameRecord> games;
                ASSERT_TRUE(eventually([&] {
                    shell.update(0);
                    games = bot == std::string("on") ? store.history() : store.unfinished();
                    return !games.empty() && games[0].category.board.starts_with(mode) &&
                           games[0].ticks >= state()["ticks"].get<int>() - ticksPerSecond;
                })) << mode
                    << bot;
                EXPECT_GE(store.replayOf(games[0]).ticks(), games[0].ticks);
            }
        }
}

TEST_F(BlockScreens, ARestartBeforeAnyPieceHasLandedLeavesNoGameBehind) {
    start("grid", {});
    tap("left");
    wait(2);
    tap("r");
    EXPECT_THAT(gameStoreOf(shell).unfinished(), testing::IsEmpty());
    EXPECT_THAT(gameStoreOf(shell).history(), testing::IsEmpty());
}

TEST_F(BlockScreens, OnlyASaveThatIsNeverMadeGoodFailsTheRun) {
    const auto playOnAFullDisk = [&](bool toTheEnd) {
        start("grid", {});
        const FullDisk full(100);
        tap("space");
        EXPECT_TRUE(eventually([&] {
            wait(0.05);
            return toast.starts_with("This game cannot be saved");
        }));
        toast.clear();
        if (toTheEnd)
            shell.leaveAll();
    };
    playOnAFullDisk(false);
    shell.leaveAll();
    EXPECT_EQ(shell.failure(), "");
    EXPECT_EQ(gameStoreOf(shell).unfinished().at(0).pieces, 1);
    playOnAFullDisk(true);
    EXPECT_THAT(shell.failure(), testing::StartsWith("This game cannot be saved"));
}

TEST_F(BlockScreens, ASavedMatchGoesOnAgainstItsScriptWhereThatWas) {
    const std::filesystem::path script =
        folder.write("keys", "10 tap hard\n20 press left\n100 release left\n120 tap hard\n400 tap hard\n");
    const auto rivalAtTheEnd = [&] {
        while (state()["rounds"][0]["right"]["ticks"] < 180)
            wait(0.05);
        return state()["rounds"][0]["right"]["rows"];
    };
    const std::map<std::string, std::string> match{
        {"right-player", "script:" + script.string()}, {"seed", "1"}, {"das", "30"}};
    start("versus", match);
    const nlohmann::json uninterrupted = rivalAtTheEnd();
    start("versus", match);
    wait(2);
    remove(script);
    tap("left");
    openSaved();
    awaitPausedGame();
    EXPECT_EQ(state()["rounds"][0]["right"]["pieces"], 1);
    tap("p");
    EXPECT_EQ(rivalAtTheEnd(), uninterrupted);
    EXPECT_EQ(state()["rounds"][0]["right"]["pieces"], 2);
}

TEST_F(BlockScreens, ASavedMatchWhoseRivalIsNotAtHandAsksBeforeItStarts) {
    for (const PlayerKind rival : {PlayerKind::Script, PlayerKind::Outside}) {
        MatchSetup setup{.game = {.shapes = standardShapes(), .versus = VersusRules{}},
                         .sides = {{}, {.player = rival}}};
        if (rival == PlayerKind::Outside)
            setup.sides[1].program = writeProgram(folder, ": >started");
        const Match match(setup, makeBoard);
        GameSlot slot;
        gameStoreOf(shell).keep(recordOf(match), match.savedGame(), slot);
        slot = {};
        openSaved();
        wait(0.2);
        EXPECT_EQ(state()["page"], "rival-path");
    }
    EXPECT_FALSE(exists(folder / "started"));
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
    const GameRecord card = store.unfinished().at(0);
    show(std::make_unique<PlayScreen>(shell, resume(store.replayOf(card), makeBoard),
                                      PlayScreen::Launch{replayViewer, {}, store.claim(card)}));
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

TEST_F(BlockScreens, ThePauseIsADialogThatBackOrARestartCloses) {
    start("grid", {});
    for (const Key key : std::initializer_list<Key>{"escape", "p", "r"}) {
        tap("p");
        EXPECT_TRUE(shell.top().isDialog());
        EXPECT_EQ(state()["paused"], true);
        tap(key);
        EXPECT_FALSE(shell.top().isDialog());
        EXPECT_EQ(state()["paused"], false);
    }
}

TEST_F(BlockScreens, BackLeavesTheResultsAndTheGameBeneathThem) {
    start("grid", {});
    shell.push(std::make_unique<PlayScreen>(
        shell, Match({.game = {.shapes = standardShapes(), .maxPieces = 2}}, makeBoard),
        PlayScreen::Launch{replayViewer}));
    shell.settle();
    tap("space");
    tap("space");
    wait(2);
    ASSERT_TRUE(shell.top().isDialog());
    ASSERT_EQ(state()["pieces"], 2);
    tap("escape");
    EXPECT_EQ(state()["pieces"], 0) << "the screen that opened the game is on top";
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
    show(openReplay(shell, store.replayOf(store.unfinished().at(0))));
    wait(0.8);
    tap("space");
    ASSERT_EQ(shell.top().secondsUntilChange(), 0) << "the perfect clear is still on show";
    tap("right");
    EXPECT_EQ(shell.top().secondsUntilChange(), Screen::never);
}

TEST_F(BlockScreens, AReplaysKeysWorkWhileCtrlIsDown) {
    start("grid", {{"rules", "modern"}});
    tap("space");
    shell.leaveAll();
    const GameStore store = gameStoreOf(shell);
    show(openReplay(shell, store.replayOf(store.unfinished().at(0))));
    shell.handle(ui::KeyDown{.key = "space", .control = true});
    EXPECT_EQ(state()["paused"], true);
    shell.handle(ui::KeyDown{.key = "c", .control = true});
    EXPECT_EQ(toast, "The game is copied as a fumen");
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
