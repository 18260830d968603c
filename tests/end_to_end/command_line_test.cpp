#include "tests/support/desktop/program.hpp"
#include "tests/support/waiting.hpp"

#include <gmock/gmock.h>

#include <csignal>

namespace tumblegrid {
namespace {

using testing::HasSubstr;

TEST(Program, WithNoDisplayItPointsToHeadless) {
    const User user;
    for (const Arguments& arguments : {Arguments{}, {"grid"}, {"jigsaw"}, {"sandbox"}}) {
        const Exit run = user.run(arguments);
        EXPECT_EQ(run.status, 1);
        EXPECT_THAT(run.err, HasSubstr("--headless"));
    }
}

TEST(Program, BadInputEndsWithStatusTwoAndNothingOnStandardOutput) {
    const User user;
    user.home().write("bad.field", "..................\n..?...............\n");
    const std::pair<Arguments, const char*> cases[]{
        {{"gird"}, "did you mean 'grid'"},
        {{"grid", "--field", "bad.field"}, "bad.field:2"},
        {{"grid", "--headless", "--json", "--script", "missing"}, "missing"},
        {{"grid", "--headless", "--record", "nowhere/a.tumble"}, "--record"},
        {{"grid", "--headless", "--field", "bad.field", "--record", "bad.field"}, "also an input"},
        {{"physics", "--headless", "--backend", "builtin", "--style", "free"}, "box2d"},
        {{"replay", "bad.field", "--verify"}, "bad.field"},
        {{"perft"}, "--queue"}};
    for (const auto& [arguments, cause] : cases) {
        const Exit run = user.run(arguments);
        EXPECT_EQ(run.status, 2) << cause;
        EXPECT_THAT(run.err, HasSubstr(cause));
        EXPECT_EQ(run.out, "");
    }
}

TEST(Program, HelpAndVersion) {
    const User user;
    EXPECT_THAT(user.run({"--version"}).out, testing::MatchesRegex("tumblegrid [0-9]+\\.[0-9]+\\.[0-9]+\n"));
    EXPECT_THAT(user.run({"replay", "--help"}).out, HasSubstr("tumblegrid replay best.tumble --verify"));
}

TEST(Program, AScriptClearsARowOnEachBoardAndNothingIsStored) {
    const User user;
    user.home().write("field", "#....###\n");
    user.home().write("script", "0 tap left\n1 tap hard\n");
    for (const char* mode : {"grid", "physics"}) {
        const auto game = user.summary({mode, "--width", "8", "--field", "field", "--queue", "i", "--script",
                                        "script", "--max-pieces", "1"});
        EXPECT_EQ(game["lines"], 1) << mode;
        EXPECT_EQ(game["score"], 100) << mode;
        EXPECT_EQ(game["ended"], "limit") << mode;
        EXPECT_EQ(game["rows"], nlohmann::json::array()) << mode;
    }
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(user.home().path()), {}), 2);
}

TEST(Program, ARecordedGameVerifiesWithTheSameChecksum) {
    const User user;
    const auto game =
        user.summary({"physics", "--style", "free", "--bot", "--max-pieces", "6", "--record", "a.tumble"});
    const auto replay = user.summary({"replay", "a.tumble", "--verify"});
    EXPECT_EQ(replay["verified"], true);
    EXPECT_EQ(replay["checksum"], game["checksum"]);
    EXPECT_EQ(replay["bodies"], game["bodies"]);
}

TEST(Program, PerftPrintsTheCountAlone) {
    EXPECT_EQ(User().run({"perft", "--queue", "IO"}).out, "153\n");
}

TEST(Program, TheSettingsFileAppliesAndTheCommandLineWins) {
    const User user;
    user.home().write("settings.ini", "rules = modern\nwidth = 12\n");
    const auto game = user.summary({"grid", "--data-dir", ".", "--width", "8", "--max-ticks", "1"});
    EXPECT_EQ(game["height"], 20);
    EXPECT_EQ(game["width"], 8);
}

TEST(Program, AStudysGamesEqualTheSingleGames) {
    const User user;
    const auto study = user.summary({"compare", "--bot", "--games", "3", "--seed", "7", "--max-pieces", "8",
                                     "--csv", "a.csv", "--chart", "a.svg"});
    EXPECT_EQ(study["right"][2]["checksum"], user.summary({"physics", "--style", "free", "--bot", "--seed",
                                                           "9", "--max-pieces", "8"})["checksum"]);
    EXPECT_EQ(std::ranges::count(contentsOf(user.home() / "a.csv"), '\n'), 4);
    EXPECT_THAT(contentsOf(user.home() / "a.svg"), HasSubstr("</svg>"));
}

TEST(Program, CtrlCPrintsWhatAStudyHasFinished) {
    const User user;
    const auto process =
        user.start({"compare", "--headless", "--json", "--bot", "--games", "10000", "--threads", "2"});
    const std::filesystem::path threads = "/proc/" + std::to_string(process->id()) + "/task";
    ASSERT_TRUE(
        eventually([&] { return std::distance(std::filesystem::directory_iterator(threads), {}) > 1; }));
    process->signal(SIGINT);
    const auto study = nlohmann::json::parse(process->wait().out);
    EXPECT_LT(study["left"].size(), 10000U);
    EXPECT_EQ(study["left"].size(), study["right"].size());
}

} // namespace
} // namespace tumblegrid
