#include "tests/support/desktop/game_window.hpp"
#include "tests/support/net/parties.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/waiting.hpp"

#include <gmock/gmock.h>

namespace tumblegrid::lost_work {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;
using testing::HasSubstr;

/// The summary of the one replay in a folder, once it holds that many pieces.
json awaitReplay(const User& user, const fs::path& folder, const json::json_pointer& pieces, int count) {
    json summary;
    EXPECT_TRUE(eventually([&] {
        std::error_code none;
        for (const fs::path& file : fs::directory_iterator(folder, none))
            if (file.extension() == ".tumble")
                summary = user.summary({"replay", file, "--verify"});
        return summary.contains(pieces) && summary[pieces] == count;
    })) << summary;
    return summary;
}

TEST(AfterAKill, AGameGoesOnAndOutlivesItsDatabaseToo) {
    const Desktop desktop(900, 700);
    GameWindow game(desktop, {"grid", "--window", "800x600"});
    for (const int pieces : {1, 2}) {
        game.tap({"space"});
        awaitReplay(desktop, desktop.dataFolder() / "unfinished", json::json_pointer("/pieces"), pieces);
    }
    const json rows = game.waitFor("pieces", 2)["rows"];
    game.kill();
    desktop.home().write(".local/share/tumblegrid/games.db", "not a database at all");

    GameWindow menu(desktop, {"--window", "800x600"});
    menu.waitFor("unfinished", 1);
    menu.tap({"Return"});
    EXPECT_EQ(menu.waitFor("paused", true)["rows"], rows);
    EXPECT_THAT(menu.close().err, HasSubstr("listed again from their replays"));
}

TEST(AfterAKill, TheRoomOpensAsItWasWhateverTheSettingsSay) {
    const Desktop desktop(1400, 900);
    create_directories(desktop.settingsFile().parent_path());
    desktop.home().write(".config/tumblegrid/settings.ini", "rules = modern\nwidth = 12\n");
    GameWindow room(desktop, {"practice", "--window", "1280x720"});
    room.click({400, 610});
    const json rows = room.waitUntil("a cell is painted",
                                     [](const json& state) { return !state.at("rows").empty(); })["rows"];
    ASSERT_TRUE(eventually([&] {
        return contentsOf(desktop.dataFolder() / "practice.db").find("seal ") != std::string::npos &&
               !exists(desktop.dataFolder() / "practice.db-journal");
    }));
    room.kill();
    EXPECT_EQ(GameWindow(desktop, {"practice"}).state()["rows"], rows);
}

TEST(AfterAKill, AMatchBetweenMachinesHasItsReplayOnBothSides) {
    const Desktop ada(900, 700);
    const User bob;
    GameWindow host(ada, hosting({"versus", "--window", "800x600", "--right", "physics"}));
    const auto guest =
        bob.start({"versus", "--headless", "--join", takeInvitation(ada), "--record", "cut.tumble"});
    host.waitFor("names", {"Host", "Guest"});
    host.tap({"Return"});
    host.waitUntil("play begins",
                   [](const json& state) { return state.at("rounds").at(0).at("left").at("ticks") > 0; });
    host.tap({"space"});
    const json::json_pointer pieces("/rounds/0/left/pieces");
    awaitReplay(ada, ada.dataFolder() / "replays", pieces, 1);
    awaitReplay(bob, bob.home().path(), pieces, 1);
    host.kill();
    EXPECT_EQ(awaitReplay(ada, ada.dataFolder() / "replays", pieces, 1)["winner"], nullptr);
}

TEST(ASavedMatch, GoesOnAgainstItsOutsideBotOnceThePathHasBeenSeen) {
    const Desktop desktop(900, 700);
    const TempFolder folder;
    const std::string bot =
        writeProgram(folder, "echo >>starts; exec '" + programFile() + "' tbp --bot-level 1");
    GameWindow game(desktop, {"versus", "--window", "800x600", "--right-player", "tbp:" + bot});
    game.waitUntil("the bot plays",
                   [](const json& state) { return state.at("rounds").at(0).at("right").at("pieces") > 3; });
    game.tap({"space"});
    const json names = game.waitFor("rounds/0/left/pieces", 1)["names"];
    game.close();

    GameWindow menu(desktop, {"--window", "800x600"});
    menu.tap({"Return"});
    menu.waitFor("page", "rival-path");
    menu.tap({"Escape"});
    menu.waitFor("unfinished", 1);
    EXPECT_EQ(contentsOf(folder / "starts"), "\n");
    menu.tap({"Return"});
    menu.waitFor("page", "rival-path");
    menu.tap({"Return"});
    EXPECT_EQ(menu.waitFor("paused", true)["names"], names);
    EXPECT_TRUE(eventually([&] { return contentsOf(folder / "starts") == "\n\n"; }));
}

TEST(ARunThatCouldNotSave, EndsWithStatusOne) {
    const Desktop desktop(1400, 900);
    create_directories(desktop.dataFolder() / "practice.db");
    create_directories(desktop.settingsFile());
    desktop.home().write(".local/share/tumblegrid/unfinished", "in the way");
    const auto failureOf = [&](const char* mode, const std::function<void(GameWindow&)>& work) {
        GameWindow game(desktop, {mode, "--window", "1280x720"});
        work(game);
        const Exit exit = game.close();
        EXPECT_EQ(exit.status, 1) << mode;
        return exit.err;
    };
    EXPECT_THAT(failureOf("grid", [](GameWindow& game) { game.tap({"space"}); }),
                HasSubstr("This game cannot be saved"));
    EXPECT_THAT(failureOf("practice", [](GameWindow& game) { game.tap({"Delete"}); }),
                HasSubstr("The room cannot be saved"));
    EXPECT_THAT(failureOf("sandbox", [](GameWindow& game) { game.tap({"F11"}); }),
                HasSubstr("the settings were not saved"));
}

TEST(OptionsOfAPuzzleFile, TakeEffectOrAreRefused) {
    const User user;
    user.summary({"jigsaw", "--export", "gift.tumblejig"});
    const json plain = user.summary({"jigsaw", "gift.tumblejig"});
    EXPECT_NE(user.summary({"jigsaw", "gift.tumblejig", "--difficulty", "hard"}), plain);
    const Exit recut = user.run({"jigsaw", "gift.tumblejig", "--headless", "--cut", "hexagons"});
    EXPECT_EQ(recut.status, 2);
    EXPECT_THAT(recut.err, HasSubstr("--cut: gift.tumblejig is cut already"));

    user.home().write("settings.ini", "cut = hexagons\ndifficulty = hard\nbackend = builtin\n");
    EXPECT_EQ(user.summary({"jigsaw", "gift.tumblejig", "--data-dir", "."}), plain);
    EXPECT_EQ(user.run({"jigsaw", "gift.tumblejig", "--solid", "--headless", "--data-dir", "."}).status, 0);
    EXPECT_THAT(user.run({"jigsaw", "--headless", "--theme", "ember"}).err,
                HasSubstr("--theme changes nothing here"));
}

TEST(AReplay, OpensUnderAnyName) {
    const User user;
    const json played = user.summary({"grid", "--bot", "--max-pieces", "3", "--record", "sent.txt"});
    EXPECT_EQ(user.summary({"sent.txt"})["checksum"], played["checksum"]);
}

TEST(AnOutput, NeverLandsOnAnythingStored) {
    const User user;
    const auto statusOf = [&](const fs::path& file, Arguments more = {}) {
        more.insert(more.end(), {"grid", "--headless", "--max-ticks", "1", "--record", file});
        const Exit exit = user.run(more);
        EXPECT_TRUE(exit.status == 0 || exit.err.find("stored data") != std::string::npos) << exit.err;
        return exit.status;
    };
    const fs::path link = user.home() / "link.tumble";
    for (const char* name :
         {"practice.db", "practice.db-journal", "games.db.damaged-2", "unfinished/a.tumble",
          "replays/a.tumble", "jigsaws/ledger.db", "jigsaws/deeper/1.sqlite"}) {
        const fs::path stored = user.dataFolder() / name;
        create_directories(stored.parent_path());
        create_symlink(stored, link);
        EXPECT_EQ(statusOf(link), 2) << "before there is a " << name;
        user.home().write(stored.string(), "kept");
        EXPECT_EQ(statusOf(link, {"--data-dir", "another"}), 2) << name;
        remove(link);
        create_hard_link(stored, link);
        EXPECT_EQ(statusOf(link), 2) << "a hard link to " << name;
        remove(link);
        EXPECT_EQ(contentsOf(stored), "kept");
    }
    for (int run = 0; run < 2; ++run)
        EXPECT_EQ(statusOf("mine.tumble", {"--data-dir", "."}), 0) << "a file of one's own beside them";
}

} // namespace
} // namespace tumblegrid::lost_work
