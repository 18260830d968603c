#include "tests/support/desktop/game_window.hpp"

#include <gmock/gmock.h>

namespace tumblegrid::powers_play {

using nlohmann::json;

TEST(Powers, AreOnByDefaultAndTheirReplaysVerify) {
    const User user;
    const json with =
        user.summary({"tower", "--stage", "plain", "--bot", "--seed", "2", "--record", "with.tumble"});
    EXPECT_GT(with["powers"]["used"], 1);
    EXPECT_GE(with["powers"]["earned"], with["powers"]["used"]);
    const json replayed = user.summary({"replay", "with.tumble", "--verify"});
    EXPECT_EQ(replayed["verified"], true);
    EXPECT_EQ(replayed["powers"], with["powers"]);

    const json pure = user.summary({"tower", "--stage", "plain", "--bot", "--seed", "2", "--powers", "off"});
    EXPECT_EQ(pure["powers"], json({{"earned", 0}, {"used", 0}}));
    EXPECT_EQ(user.summary({"tower", "--stage", "plain", "--bot-level", "2", "--seed", "2", "--max-pieces",
                            "20"})["powers"]["used"],
              0);
}

TEST(Powers, AreRefusedWhereNothingTumblesAndEveryStageButTheClimbIsRaced) {
    const User user;
    EXPECT_THAT(user.run({"versus", "--headless", "--bot", "--powers", "on"}).err,
                testing::HasSubstr("powers need a board on which pieces tumble"));
    EXPECT_THAT(user.run({"versus", "--headless", "--bot", "--goal", "tower", "--stage", "climb"}).err,
                testing::HasSubstr("no end to race to"));
    EXPECT_NE(user.summary({"versus", "--bot", "--goal", "tower", "--stage", "seesaw", "--first-to", "1",
                            "--seed", "1"})["winner"],
              nullptr);
}

TEST(Powers, AreEarnedByHeightAndUsedByAKeyOrATap) {
    Desktop desktop;
    desktop.home().write(
        "rock.json",
        R"({"tower": {"base": [-3, 3], "finish": 40}, "bodies": [{"kind": "static", "box": [6, 8], "at": [0, -4]}]})");
    GameWindow game(desktop, {"tower", "--stage", "rock.json", "--queue", std::string(20, 'O'), "--fall",
                              "off", "--seed", "1"});
    game.waitUntil("play begins", [](const json& state) { return state.at("buttons").contains("Power"); });
    for (const int count : {1, 2}) {
        for (json state = game.state(); state["power"].is_null();) {
            const int pieces = state["pieces"];
            const int ticks = state["ticks"];
            game.waitUntil("the tower rests", [&](const json& now) { return now["ticks"] > ticks + 20; });
            game.tap({"space"});
            state = game.waitFor("pieces", pieces + 1);
        }
        count == 1 ? game.tap({"f"}) : game.clickButton("Power");
        game.waitFor("powers/used", count);
    }
}

} // namespace tumblegrid::powers_play
