#include "tests/support/desktop/game_window.hpp"
#include "tests/support/desktop/table_points.hpp"
#include "tests/support/net/parties.hpp"

#include <csignal>
#include <gmock/gmock.h>

namespace tumblegrid {
namespace {

class TwoWindows : public testing::Test {
protected:
    static int replaysOf(const User& user) {
        return static_cast<int>(
            std::ranges::distance(std::filesystem::directory_iterator(user.dataFolder() / "replays")));
    }

    Desktop ada{900, 700};
    Desktop bob{900, 700};
};

TEST_F(TwoWindows, PlayVersusFromATypedInvitationToARematch) {
    GameWindow host(ada, hosting({"versus", "--name", "Ada", "--first-to", "1", "--right", "physics",
                                  "--window", "800x600"}));
    const Relay relay(takeInvitation(ada), badWeather);
    GameWindow guest(bob, {"--window", "800x600", "--reduced-motion", "on"});
    guest.tap({"Down", "Down", "Return", "Prior"});
    guest.waitFor("page", "join");
    bob.tool({"xdotool", "type", relay.invitation()});
    guest.tap({"Return"});
    for (GameWindow* game : {&host, &guest}) {
        EXPECT_GT(game->waitFor("names", {"Ada", "Guest"})["ping"], 0);
        EXPECT_EQ(game->state()["page"], "lobby") << "it waits until both are ready";
        game->clickButton("Ready");
    }
    for (const int played : {1, 2}) {
        guest.waitUntil("play begins", [](const auto& state) {
            return state.at("winner").is_null() && state.at("rounds").at(0).at("right").at("ticks") > 0;
        });
        guest.tap({"space"});
        host.waitFor("rounds/0/right/pieces", 1);
        GameWindow& loser = played == 1 ? host : guest;
        loser.tap({"Escape"});
        loser.waitFor("paused", true);
        loser.clickButton("Give up");
        for (GameWindow* game : {&host, &guest})
            EXPECT_EQ(game->waitFor("ready", {false, false})["winner"], played == 1 ? "right" : "left");
        guest.tap({"r"});
        host.waitFor("ready", {false, true});
        if (played == 1)
            host.tap({"r"});
    }
    EXPECT_EQ(guest.close().status, 0);
    host.waitFor("ping", nullptr);
    EXPECT_THAT(host.close().err, testing::HasSubstr("Guest has left"));
    EXPECT_EQ(replaysOf(ada), 2);
    EXPECT_EQ(replaysOf(bob), 2);
}

TEST_F(TwoWindows, AGuestMovesThePointerWhileTheHostPlaysPhysics) {
    GameWindow host(ada, hosting({"versus", "--left", "physics", "--window", "800x600"}));
    GameWindow guest(bob, {"versus", "--join", takeInvitation(ada), "--window", "800x600"});
    for (GameWindow* game : {&host, &guest}) {
        game->waitFor("names", {"Host", "Guest"});
        game->tap({"Return"});
    }
    guest.waitUntil("play begins",
                    [](const auto& state) { return state.at("rounds").at(0).at("right").at("ticks") > 0; });
    guest.moveMouse({200, 300});
    guest.tap({"space"});
    host.waitFor("rounds/0/right/pieces", 1);
}

TEST_F(TwoWindows, AHostWhoLeavesTheLobbyStopsListening) {
    GameWindow host(ada, hosting({"versus", "--window", "800x600"}));
    net::Link guest(net::Invitation::parse(takeInvitation(ada)), "Bob");
    host.waitFor("names", {"Host", "Bob"});
    host.tap({"Escape"});
    EXPECT_EQ(awaitEvent(guest, net::Event::Kind::Gone).text, "Host has left");
}

TEST_F(TwoWindows, FollowARestartAndTheHostIsAskedBeforeLeaving) {
    GameWindow host(ada, hosting({"jigsaw", "--seed", "3", "--window", "800x600"}));
    GameWindow guest(bob, {"jigsaw", "--join", takeInvitation(ada), "--window", "800x600"});
    guest.waitFor("others/0/name", "Host");
    const nlohmann::json start = host.waitFor("others/0/name", "Guest");
    host.drag(placeOf(start, 0), homeOf(start, 0));
    guest.waitFor("placed", 1);
    const double whole = guest.waitFor("view/moving", false)["view"]["scale"];
    guest.tap({"plus", "plus"});
    guest.waitUntil("it has zoomed", [&](const auto& state) { return state.at("view").at("scale") > whole; });
    host.waitUntil("the clock has run", [](const auto& state) { return state.at("seconds") > 2; });
    host.clickButton("Restart");
    host.waitFor("asking", true);
    host.clickButton("Restart");
    guest.waitFor("view/scale", whole);

    for (GameWindow* game : {&host, &guest}) {
        game->tap({"Escape"});
        game->clickButton("Main menu");
        if (game == &host) {
            host.waitFor("asking", true);
            host.clickButton("Stop hosting");
            guest.waitFor("others", nullptr);
        }
        game->waitFor("page", "main");
    }
    EXPECT_EQ(bob.summary({"jigsaw", "--resume"})["count"], start["count"]);
}

TEST_F(TwoWindows, AGuestComesAlongToTheNextJigsawAndSharesTheTraysNames) {
    GameWindow host(ada, hosting({"jigsaw", "--pieces", "100", "--name", "Ada", "--window", "800x600"}));
    GameWindow guest(bob, {"jigsaw", "--join", takeInvitation(ada), "--window", "800x600"});
    guest.waitFor("others/0/name", "Ada");
    guest.tap({"ctrl+1"});
    guest.clickButton("Rename");
    bob.tool({"xdotool", "type", "Sky"});
    guest.tap({"Return"});
    host.tap({"ctrl+1"});
    host.waitFor("trays/0/name", "Sky");

    host.tap({"Escape"});
    host.clickButton("New jigsaw");
    guest.waitFor("others", nullptr);
    host.waitFor("screen", "picker");
    host.tap({"Escape"});
    host.clickButton("Choose");
    host.clickButton("Puzzle of the day");
    const nlohmann::json next = host.waitFor("others/0/name", "Guest");
    EXPECT_EQ(guest.waitFor("others/0/name", "Ada")["pieces"], next["pieces"]);

    guest.tap({"Escape"});
    guest.clickButton("Main menu");
    host.waitFor("others", nlohmann::json::array());
    for (const char* label : {"Jigsaw", "Join", "Join Ada"})
        guest.clickButton(label);
    guest.waitFor("others/0/name", "Ada");
}

TEST_F(TwoWindows, AGuestWhoHasSleptForLongIsBroughtBackToTheTable) {
    GameWindow host(ada, hosting({"jigsaw", "--seed", "3", "--window", "800x600"}));
    GameWindow guest(bob, {"jigsaw", "--join", takeInvitation(ada), "--window", "800x600"});
    guest.waitFor("others/0/name", "Host");
    const nlohmann::json start = host.waitFor("others/0/name", "Guest");
    guest.process().signal(SIGSTOP);
    host.waitFor("others", nlohmann::json::array());
    host.drag(placeOf(start, 0), homeOf(start, 0));
    host.waitFor("placed", 1);
    guest.process().signal(SIGCONT);
    host.waitFor("others/0/name", "Guest");
    guest.waitFor("placed", 1);
    const nlohmann::json back = guest.waitFor("view/moving", false);
    guest.drag(placeOf(back, 7), homeOf(back, 7));
    host.waitFor("placed", 2);
}

TEST_F(TwoWindows, ShareAJigsawThatTheGuestKeeps) {
    GameWindow host(ada, hosting({"jigsaw", "--seed", "3", "--window", "800x600"}));
    const Relay relay(takeInvitation(ada), badWeather);
    GameWindow guest(bob, {"jigsaw", "--join", relay.invitation(), "--name", "Bob", "--window", "800x600"});
    const nlohmann::json start = guest.waitFor("others/0/name", "Host");

    guest.moveMouse(placeOf(start, 0));
    guest.press(MouseButton::Left);
    guest.moveMouse(homeOf(start, 0));
    const nlohmann::json seen = host.waitFor("others/0/held", nlohmann::json::array({0}));
    EXPECT_EQ(seen["others"][0]["name"], "Bob");
    host.waitUntil("the pointer is over the piece's home", [](const auto& state) {
        return distance(pointOf(state.at("others").at(0).at("pointer")),
                        pointOf(state.at("pieces").at(0).at("grip"))) < 10;
    });
    host.drag(placeOf(seen, 0), homeOf(seen, 0));
    host.drag(placeOf(seen, 7), homeOf(seen, 7));
    EXPECT_EQ(guest.waitFor("pieces/7/placed", true)["held"], 1) << "the first to grab it still has it";
    guest.release(MouseButton::Left);
    host.waitFor("placed", 2);

    host.tap({"ctrl+z"});
    EXPECT_EQ(guest.waitFor("pieces/0/placed", false)["pieces"][7]["placed"], true);
    EXPECT_EQ(host.close().status, 0);
    guest.waitFor("others", nullptr);
    EXPECT_THAT(guest.close().err, testing::HasSubstr("Host has left"));
    for (const User* user : {&ada, &bob})
        EXPECT_EQ(user->summary({"jigsaw", "--resume"})["placed"], 1);
}

} // namespace
} // namespace tumblegrid
