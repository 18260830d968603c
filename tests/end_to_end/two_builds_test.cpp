// What must hold between the built program and the one under test. `.ci/run bundles` makes the second a
// bundle's.

#include "apps/platform/system/paths.hpp"
#include "libpuzzle/base/lines.hpp"
#include "tests/support/desktop/game_window.hpp"
#include "tests/support/desktop/table_points.hpp"
#include "tests/support/net/parties.hpp"

#include <gmock/gmock.h>

namespace tumblegrid {
namespace two_builds {

using nlohmann::json;

/// Each test runs both ways round.
class TwoBuilds : public testing::TestWithParam<bool> {
protected:
    const std::string first = GetParam() ? builtProgram() : programFile();
    const std::string second = GetParam() ? programFile() : builtProgram();
};

TEST_P(TwoBuilds, AGridReplayVerifiesAndAPhysicsOnePlays) {
    User user;
    for (Arguments game : {Arguments{"grid"},
                           {"grid", "--rules", "modern", "--bot-level", "4"},
                           {"physics"},
                           {"physics", "--style", "free", "--backend", "chipmunk"}}) {
        game.insert(game.end(), {"--bot", "--max-pieces", "40", "--record", "a.tumble"});
        user.switchTo(first);
        const json played = user.summary(game);
        user.switchTo(second);
        const json seen = user.summary({"replay", "a.tumble"});
        for (const char* key : {"pieces", "lines", "score"})
            EXPECT_EQ(seen[key], played[key]) << key;
        if (game.front() == "grid") {
            EXPECT_EQ(user.summary({"replay", "a.tumble", "--verify"})["checksum"], played["checksum"]);
        }
    }
}

TEST_P(TwoBuilds, AGiftIsCutAndDealtAlike) {
    User user;
    for (const char* cut : {"classic", "tetromino", "hexagons", "irregular"}) {
        user.switchTo(first);
        const json made =
            user.summary({"jigsaw", "--pieces", "60", "--cut", cut, "--rotate", "--export", "a.tumblejig"});
        user.switchTo(second);
        EXPECT_EQ(user.summary({"jigsaw", "a.tumblejig"}), made) << cut;
    }
}

TEST_P(TwoBuilds, ADataFolderOpensWithItsGameAndItsJigsaw) {
    Desktop desktop;
    const std::string folder =
        desktop.home() / "Мои игры 游戏" / std::string(130, 'a') / std::string(130, 'b');
    desktop.switchTo(first);
    GameWindow game(desktop, {"physics", "--data-dir", folder});
    game.tap({"Left", "space"});
    const json left = game.waitFor("pieces", 1);
    game.close();
    desktop.switchTo(second);
    GameWindow menu(desktop, {"--data-dir", folder});
    menu.tap({"Return"});
    EXPECT_EQ(menu.waitFor("paused", true)["rows"], left["rows"]);
    menu.close();

    desktop.switchTo(first);
    GameWindow table(desktop, {"jigsaw", "--data-dir", folder});
    table.drag(placeOf(table.state(), 0), homeOf(table.state(), 0));
    const json begun = table.waitFor("placed", 1);
    table.close();
    desktop.switchTo(second);
    EXPECT_EQ(desktop.summary({"jigsaw", "--resume", "--data-dir", folder})["pieces"], begun["pieces"]);
}

TEST_P(TwoBuilds, AgreeOnAMatchAndShareAJigsaw) {
    const Host host(briefMatch(GetParam() ? 1 : 6), first);
    const User guest(second);
    const json match = guest.summary({"versus", "--join", host.invitation, "--right-player", "bot:6"});
    EXPECT_TRUE(match["winner"].is_string());
    EXPECT_EQ(resultOf(json::parse(host.process->wait().out)), resultOf(match));

    const Arguments jigsaw{"jigsaw", dataFile("pictures/baseline.jpg"), "--pieces", "30", "--seed", "2"};
    const Host table(jigsaw, first);
    EXPECT_EQ(guest.summary({"jigsaw", "--join", table.invitation})["pieces"],
              table.user.summary(jigsaw)["pieces"]);
}

INSTANTIATE_TEST_SUITE_P(BothWays, TwoBuilds, testing::Bool());

TEST(AnyBuild, TakesPathsAndArgumentsInAnyScriptAndPast260Characters) {
    const User user;
    const std::string name = "拼图 и 🧩";
    const std::string folder = name + "/" + std::string(150, 'a') + "/" + std::string(150, 'b') + "/";
    const std::string photo =
        user.home().write(folder + name + ".jpg", contentsOf(dataFile("pictures/baseline.jpg")));
    EXPECT_EQ(user.summary({"jigsaw", photo, "--export", folder + name + ".tumblejig"})["picture"]["width"],
              240);
    EXPECT_EQ(user.summary({folder + name + ".tumblejig"})["picture"]["width"], 240);
    user.summary({"grid", "--bot", "--max-pieces", "3", "--record", folder + name + ".tumble"});
    EXPECT_EQ(user.summary({"replay", user.home() / (folder + name + ".tumble"), "--verify"})["pieces"], 3);
    EXPECT_EQ(entriesOf(user.home() / folder).size(), 3);
}

TEST(AnyBuild, PlaysOnEachEngine) {
    for (const char* engine : {"bullet", "box2d", "chipmunk"})
        for (const char* style : {"snap", "free"}) {
            const json game = User().summary({"physics", "--backend", engine, "--style", style, "--bot",
                                              "--seed", "1", "--max-pieces", "30"});
            EXPECT_EQ(game["pieces"], 30) << engine << ' ' << style;
            EXPECT_GT(game["lines"], 2) << engine << ' ' << style;
        }
}

} // namespace two_builds
} // namespace tumblegrid
