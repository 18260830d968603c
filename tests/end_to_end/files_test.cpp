#include "apps/storage/database.hpp"
#include "tests/support/desktop/game_window.hpp"
#include "tests/support/desktop/program.hpp"
#include "tests/support/waiting.hpp"

#include <gmock/gmock.h>

namespace tumblegrid {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

Exit compareWith(const User& user, const Arguments& more) {
    Arguments arguments{"compare", "--headless", "--bot", "--seed", "1", "--max-pieces", "2"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return user.run(arguments);
}

TEST(Outputs, OneThatCollidesOrIsMisnamedIsRefusedBeforePlay) {
    const User user;
    const TempFolder& home = user.home();
    create_hard_link(home.write("field", "#.......#.........\n"), home / "twin");
    fs::create_symlink("new", home / "link");
    fs::create_directory_symlink(".", home / "here");
    fs::create_symlink(home.write("data/replays/a.tumble", "stored"), home / "replay");
    const std::pair<Arguments, const char*> cases[]{
        {{"--csv", "new", "--chart", "./new"}, "also the file of --csv"},
        {{"--csv", "link", "--record", "here/new"}, "also the file of"},
        {{"--field", "field", "--csv", "twin"}, "also an input"},
        {{"--data-dir", "data", "--csv", "here/data/settings.ini"}, "stored data"},
        {{"--data-dir", "data", "--record", "data/games.db"}, "stored data"},
        {{"--data-dir", "data", "--record", "data/games.db-wal"}, "stored data"},
        {{"--data-dir", "data", "--csv", "data/games.db.new"}, "stored data"},
        {{"--data-dir", "data", "--record", "replay"}, "stored data"},
        {{"--chart", "new.PNG"}, "must end in .svg"},
        {{"--csv", "new.xlsx"}, "must end in .csv"},
        {{"--csv", "here"}, "it is a folder"},
        {{"--csv", "nowhere/a.csv"}, "there is no folder nowhere"}};
    for (const auto& [arguments, cause] : cases) {
        const Exit run = compareWith(user, arguments);
        EXPECT_EQ(run.status, 2) << cause;
        EXPECT_THAT(run.err, HasSubstr(cause));
    }
    EXPECT_FALSE(exists(home / "new"));
    EXPECT_EQ(compareWith(user, {"--csv", "/dev/null", "--chart", "/dev/null", "--record", "a.txt"}).status,
              0);
}

TEST(Outputs, OneThatMayNotBeWrittenFailsBeforePlayWithStatusOne) {
    const User user;
    permissions(user.home().write("kept", "precious"), fs::perms::owner_read);
    for (const char* option : {"--record", "--csv", "--chart"}) {
        const Exit run = compareWith(user, {option, "kept"});
        EXPECT_EQ(run.status, 1) << option;
        EXPECT_THAT(run.err, HasSubstr("kept: it is write-protected"));
        EXPECT_EQ(run.out, "");
    }
    EXPECT_EQ(contentsOf(user.home() / "kept"), "precious");
}

TEST(Outputs, StandardOutputGetsTheFileAndThenTheSummary) {
    const Exit run = compareWith(User(), {"--csv", "/dev/stdout"});
    EXPECT_THAT(run.out, testing::StartsWith("seed,"));
    EXPECT_THAT(run.out, HasSubstr("against"));
}

TEST(Outputs, OneThatFailsCostsNeitherTheOthersNorTheSummary) {
    const User user;
    const Exit run = compareWith(user, {"--record", "/dev/full", "--csv", "/dev/full", "--chart", "a.svg"});
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err, HasSubstr("/dev/full"));
    EXPECT_THAT(run.out, HasSubstr("against"));
    EXPECT_THAT(contentsOf(user.home() / "a.svg"), HasSubstr("</svg>"));
}

TEST(Outputs, ANameThatIsNotUtf8BreaksNoSummary) {
    const User user;
    const std::string name = "caf\xE9.json";
    user.home().write(
        name,
        R"({"tower":{"base":[-2,2],"finish":7.8},"bodies":[{"kind":"static","box":[4,8],"at":[0,-4]}]})");
    const auto game =
        user.summary({"physics", "--goal", "tower", "--stage", name, "--max-ticks", "2", "--record", "a"});
    EXPECT_EQ(game["tower"]["stage"], "caf\uFFFD.json");
    EXPECT_EQ(user.summary({"replay", "a"})["tower"], game["tower"]);
}

TEST(Outputs, AHeadlessGameThatNeverTopsOutStopsByItself) {
    const User user;
    user.home().write("bar", "I\n0000\n1111\n0000\n0000\n");
    const auto game = user.summary({"grid", "--width", "4", "--shapes", "bar"});
    EXPECT_EQ(game["ended"], "limit");
    EXPECT_EQ(game["pieces"], 10'000);
}

class StoredGames : public testing::Test {
protected:
    auto replayFiles() const {
        return std::distance(fs::directory_iterator(desktop.dataFolder() / "replays"), {});
    }

    void leaveAGame() const {
        GameWindow game(desktop, {"grid", "--window", "800x600"});
        game.tap({"space"});
        game.waitFor("pieces", 1);
        game.close();
    }

    Desktop desktop;
};

TEST_F(StoredGames, ATopOutThatIsUndoneLeavesOneReplayInAPrivateFolder) {
    GameWindow game(desktop, {"grid", "--goal", "practice", "--height", "6", "--queue", "OOOOOOOO",
                              "--window", "800x600"});
    const auto ended = [](const auto& state) { return !state.at("ended").is_null(); };
    game.tap({"space", "space", "space", "space", "space"});
    game.waitUntil("it tops out", ended);
    game.tap({"u"});
    game.waitFor("ended", nullptr);
    game.tap({"space", "space"});
    game.waitUntil("it tops out again", ended);
    game.close();
    EXPECT_EQ(replayFiles(), 1);
    EXPECT_EQ(status(desktop.dataFolder()).permissions(), fs::perms::owner_all);
}

TEST_F(StoredGames, AnOutputThatFailsInAWindowEndsInStatusOneAndTheGameIsStillStored) {
    fs::create_symlink("/dev/full", desktop.home() / "full.png");
    for (const auto& [option, file] :
         {std::pair{"--record", "/dev/full"}, {"--state", "/dev/full"}, {"--screenshot", "full.png"}}) {
        const Exit run = desktop.runInWindow(
            {"grid", "--bot", "--max-pieces", "1", "--json", "--window", "800x600", option, file});
        EXPECT_EQ(run.status, 1) << option;
        EXPECT_THAT(run.err, HasSubstr(file));
        EXPECT_THAT(run.out, HasSubstr("checksum"));
    }
    EXPECT_EQ(replayFiles(), 3);
}

TEST_F(StoredGames, ASecondCopyIsToldThatTheGameIsOpen) {
    leaveAGame();
    GameWindow first(desktop, {"--window", "800x600"});
    first.tap({"Return"});
    first.waitFor("pieces", 1);
    GameWindow second(desktop, {"--window", "800x600"});
    second.tap({"Return"});
    EXPECT_TRUE(
        eventually([&] { return second.process().err().find("another window") != std::string::npos; }));
    first.kill();
    second.focus();
    second.tap({"Return"});
    second.waitFor("pieces", 1);
}

TEST_F(StoredGames, TheMenuOpensOnALockedDatabaseAndCatchesUp) {
    leaveAGame();
    std::optional<Database> holder(std::in_place, desktop.dataFolder() / "games.db", std::array{"", ""},
                                   Database::Access{});
    holder->run("BEGIN EXCLUSIVE");
    GameWindow menu(desktop, {"--window", "800x600"});
    EXPECT_EQ(menu.state()["unfinished"], 0);
    EXPECT_THAT(menu.process().err(), HasSubstr("locked"));
    holder.reset();
    menu.waitFor("unfinished", 1);
}

} // namespace

} // namespace tumblegrid
