#include "tests/support/desktop/program.hpp"

#include <gmock/gmock.h>

namespace tumblegrid {
namespace versus_command {

using nlohmann::json;
using testing::HasSubstr;

std::string writeProgram(const User& user, const std::string& name, const std::string& line) {
    const std::filesystem::path file = user.home().write(name, "#!/bin/sh\n" + line + "\n");
    permissions(file, std::filesystem::perms::owner_all);
    return file;
}

TEST(VersusCommand, AnAttackCrossesBetweenAnyTwoBoards) {
    const User user;
    user.home().write("well", "#########.\n#########.\n#########.\n#########.\n.#########\n");
    user.home().write("four", "0 tap cw\n0 tap right\n0 tap right\n0 tap right\n0 tap right\n0 tap hard\n");
    user.home().write("drop", "40 tap hard\n");
    for (const char* board : {"grid", "physics"}) {
        const json match = user.summary({"versus", "--right", board, "--balance", "off", "--field", "well",
                                         "--queue", "IO", "--left-player", "script:four", "--right-player",
                                         "script:drop", "--max-ticks", "200"});
        EXPECT_EQ(match["winner"], nullptr);
        EXPECT_EQ(match["wins"], json::array({0, 0}));
        const json& round = match["rounds"].at(0);
        EXPECT_EQ(round["left"]["rules"], "modern");
        EXPECT_EQ(round["left"]["attack"], 4);
        EXPECT_EQ(round["left"]["sent"], 4);
        EXPECT_EQ(round["right"]["received"], 4) << board;
        EXPECT_EQ(round["right"]["waiting"], 0);
        EXPECT_EQ(round["right"]["area"]["present"], 45 + 4 + 36);
    }
}

TEST(VersusCommand, TheLinesSentAreReportedAsTheyArrive) {
    const User user;
    user.home().write("well", "#########.\n#########.\n#########.\n#########.\n.#########\n");
    user.home().write("four", "0 tap cw\n0 tap right\n0 tap right\n0 tap right\n0 tap right\n0 tap hard\n");
    const json round = user.summary({"versus", "--field", "well", "--queue", "I", "--left-player",
                                     "script:four", "--left-strength", "300", "--right-player", "person",
                                     "--max-ticks", "60", "--record", "a.tumble"})["rounds"][0];
    EXPECT_EQ(round["left"]["sent"], 4);
    EXPECT_EQ(round["left"]["delivered"], 12);
    EXPECT_EQ(round["right"]["waiting"], 12);
    EXPECT_THAT(user.run({"replay", "a.tumble", "--headless"}).out,
                testing::ContainsRegex("Lines sent +12 +0"));
}

TEST(VersusCommand, AMatchOnUnlikeBoardsIsWonByNameAndReplayed) {
    const User user;
    const json match =
        user.summary({"versus", "--left-player", "bot:8", "--left-name", "Ann", "--right", "physics:free",
                      "--right-player", "bot:2", "--seed", "1", "--record", "a.tumble"});
    EXPECT_EQ(match["winner"], "left");
    EXPECT_EQ(match["wins"], json::array({2, 0}));
    EXPECT_NE(match["balance"], json::array({100, 100}));
    const json& sliced = match["rounds"][0]["right"];
    EXPECT_GE(sliced["attack"].get<int>() + sliced["row_bonus"].get<int>(), sliced["lines"].get<int>());
    json replayed = user.summary({"replay", "a.tumble", "--verify"});
    EXPECT_EQ(replayed["verified"], true);
    replayed.erase("verified");
    EXPECT_EQ(replayed, match);
    EXPECT_THAT(user.run({"replay", "a.tumble", "--headless"}).out, testing::StartsWith("Ann wins: 2 to 0."));
}

TEST(VersusCommand, ASlicedRowSendsABonusLineThatIsNotCountedAsAttack) {
    const User user;
    user.home().write("row", "###....###\n");
    user.home().write("drop", "0 tap hard\n");
    const json side = user.summary({"versus", "--left", "physics:free", "--right", "physics:free",
                                    "--left-player", "script:drop", "--right-player", "person", "--field",
                                    "row", "--queue", "T", "--max-ticks", "120"})["rounds"][0];
    EXPECT_EQ(side["left"]["lines"], 1);
    EXPECT_EQ(side["left"]["attack"], 0);
    EXPECT_EQ(side["left"]["sent"], 0);
    EXPECT_EQ(side["left"]["row_bonus_sent"], 1);
    EXPECT_EQ(side["right"]["waiting"], 1);
}

TEST(VersusCommand, ATowerRaceEndsWhenOneReachesTheLine) {
    const json match =
        User().summary({"versus", "--goal", "tower", "--left-player", "bot:5", "--right-player", "bot:9",
                        "--first-to", "1", "--seed", "1", "--powers", "off"});
    EXPECT_EQ(match["winner"], "right");
    const json& round = match["rounds"].at(0);
    EXPECT_GE(round["right"]["tower"]["top"].get<double>(),
              round["right"]["tower"]["finish_line"].get<double>() - 0.2);
    EXPECT_EQ(round["left"]["ticks"], round["right"]["ticks"]);
}

TEST(VersusCommand, OurOwnBotPlaysThroughTheProtocolAndItsReplayStartsNothing) {
    const User user;
    const std::string bot =
        writeProgram(user, "my bot", "touch started; exec '" + programFile() + "' tbp --bot-level 6");
    const json match = user.summary({"versus", "--left-player", "tbp:" + bot, "--right-player", "bot:1",
                                     "--think-ms", "1", "--pps", "4", "--record", "a.tumble"});
    EXPECT_EQ(match["wins"], json::array({2, 0}));
    EXPECT_EQ(match["names"][0], "my bot");
    EXPECT_TRUE(remove(user.home() / "started"));
    EXPECT_EQ(user.summary({"replay", "a.tumble", "--verify"})["verified"], true);
    EXPECT_FALSE(exists(user.home() / "started"));
}

TEST(VersusCommand, ABotThatCrashesForfeitsWithStatusOne) {
    const User user;
    const Exit outcome = user.run(
        {"versus", "--headless", "--json", "--right-player", "tbp:" + writeProgram(user, "frail", "exit 3")});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("frail"));
    EXPECT_EQ(json::parse(outcome.out)["winner"], "left");
}

TEST(VersusCommand, RefusesWhatCannotBePlayed) {
    const User user;
    const std::string bot = "tbp:" + writeProgram(user, "bot", "touch started");
    user.home().write("keys", "0 tap hard\n");
    for (auto [arguments, message] : std::vector<std::pair<Arguments, std::string>>{
             {{"--left-player", "bot:11"}, "from 1 to 10"},
             {{"--left-player", "robot"}, "--left-player"},
             {{"--right-player", "script"}, "script:FILE"},
             {{"--right-player", "script:missing"}, "missing"},
             {{"--right-player", "tbp:./missing"}, "missing"},
             {{"--right-player", bot, "--width", "12"}, "only a field of 10x20"},
             {{"--right-player", bot, "--right", "physics"}, "protocol"},
             {{"--left-player", "script:keys", "--record", "keys"}, "an input of this run"},
             {{"--goal", "sprint"}, "tumblegrid compare --goal sprint"},
             {{"--goal", "tower", "--stage", "climb"}, "no end to race to"},
             {{"--first-to", "0"}, "--first-to"}}) {
        arguments.insert(arguments.begin(), {"versus", "--headless"});
        const Exit outcome = user.run(arguments);
        EXPECT_EQ(outcome.status, 2) << message;
        EXPECT_THAT(outcome.err, HasSubstr(message));
    }
    EXPECT_FALSE(exists(user.home() / "started"));
}

} // namespace versus_command
} // namespace tumblegrid
