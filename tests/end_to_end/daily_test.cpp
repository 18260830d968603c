#include "tests/support/desktop/game_window.hpp"

#include <gmock/gmock.h>

namespace tumblegrid {
namespace {

using nlohmann::json;
using testing::HasSubstr;

TEST(DailyOption, GivesOneGameWhateverTheSettingsAndRefusesToChangeIt) {
    const Arguments daily{"grid", "--daily", "2027-01-04", "--bot", "--max-pieces", "5"};
    const json game = User().summary(daily);
    EXPECT_EQ(game["daily"], "2027-01-04");
    EXPECT_EQ(game["goal"], "survival");
    EXPECT_EQ(User().summary(daily)["checksum"], game["checksum"]);

    for (const auto& [arguments, cause] : std::vector<std::pair<Arguments, std::string>>{
             {{"grid", "--headless", "--daily", "--width", "6"}, "the date chooses this"},
             {{"grid", "--headless", "--daily", "2027-02-30"}, "is not a date"},
             {{"versus", "--headless", "--left-player", "bot", "--right-das", "5"},
              "the second of two people"},
             {{"grid", "--headless", "--rows", "20"}, "it is for --goal sprint and --goal dig"}}) {
        const Exit exit = User().run(arguments);
        EXPECT_EQ(exit.status, 2);
        EXPECT_THAT(exit.err, HasSubstr(cause));
    }
}

TEST(DailyGame, IsPlayedFromTheMenuSharedAndMarkedAsDone) {
    const Desktop desktop;
    GameWindow game(desktop, {"--window", "1280x720"});
    game.waitFor("daily_done", 0);
    game.clickButton("Grid");
    game.clickButton("Daily");
    game.waitFor("page", "daily");
    game.clickButton("Grid");
    const json first = game.waitUntil("play begins", [](const json& state) { return state.at("ticks") > 0; });
    for (json now = first; now["ended"].is_null();) {
        game.tap({"space"});
        now = game.waitUntil("the next piece comes", [&](const json& state) {
            return !state.at("ended").is_null() ||
                   (state.at("pieces") > now["pieces"] && !state.at("piece").is_null());
        });
    }
    game.waitUntil("it can be shared",
                   [](const json& state) { return state.at("buttons").contains("Share (S)"); });
    game.tap({"s", "Return"});
    EXPECT_EQ(game.waitFor("pieces", 0)["seed"], first["seed"]);
    EXPECT_THAT(desktop.tool({"xclip", "-o", "-selection", "clipboard"}),
                HasSubstr("Tumblegrid daily · Grid · " + first["daily"].get<std::string>()));
    game.close();
    GameWindow(desktop, {}).waitFor("daily_done", 1);
}

TEST(DailyGame, AFirstTryThatWasLeftGoesOn) {
    const Desktop desktop;
    GameWindow game(desktop, {"grid", "--daily"});
    game.waitUntil("a piece lands", [&](const json& state) {
        if (state.at("pieces") == 0)
            game.tap({"space"});
        return state.at("pieces") > 0;
    });
    game.close();
    GameWindow(desktop, {"grid", "--daily"}).waitUntil("it goes on", [](const json& state) {
        return state.at("pieces") > 0 && state.at("paused") == true;
    });
}

TEST(TwoPlayers, EachHasTheirOwnHandling) {
    const Desktop desktop;
    GameWindow game(desktop, {"compare", "--players", "two", "--right", "grid", "--queue", "O", "--das", "30",
                              "--arr", "30", "--right-das", "1", "--right-arr", "0"});
    game.press("a");
    game.press("Left");
    EXPECT_GT(game.waitFor("right/0/piece/cells/0/0", 0)["left"][0]["piece"]["cells"][0][0], 2);
    game.release("Left");
    game.release("a");
}

} // namespace
} // namespace tumblegrid
