#include "tests/support/desktop/game_window.hpp"
#include "tests/support/desktop/table_points.hpp"
#include "tests/support/net/parties.hpp"
#include "tests/support/waiting.hpp"

#include <gmock/gmock.h>

#include <csignal>

namespace tumblegrid {
namespace jigsaw_keeping {

using nlohmann::json;
using testing::HasSubstr;

void putHome(GameWindow& game, int piece) {
    const json state = game.waitFor("view/moving", false);
    game.drag(placeOf(state, piece), homeOf(state, piece));
    game.waitFor("pieces/" + std::to_string(piece) + "/placed", true);
}

TEST(JigsawKeeping, AHostRemovesAGuestAndGoesBackWhileTheGuestKeepsTheirCopy) {
    const Desktop ada(900, 700);
    const Desktop bob(900, 700);
    GameWindow host(ada, hosting({"jigsaw", "--pieces", "40", "--seed", "3", "--window", "800x600"}));
    const std::string invitation = takeInvitation(ada);
    GameWindow guest(bob, {"jigsaw", "--join", invitation, "--window", "800x600"});
    guest.waitFor("others/0/name", "Host");
    const json start = host.waitFor("others/0/name", "Guest");
    for (int piece = 0; piece < start["count"]; ++piece)
        EXPECT_GT(placeOf(start, piece).y, pointOf(start["buttons"]["Invite"]).y + 14);

    // The last key shows that the others have been read, so that the view is no longer changing.
    guest.tap({"t", "c", "o", "ctrl+a", "1", "0", "g"});
    guest.waitUntil("the ghost changes", [&](const json& state) { return state["ghost"] != start["ghost"]; });
    putHome(guest, 0);
    const json played = host.waitFor("placed", 1);
    for (int piece = 1; piece < start["count"]; ++piece)
        EXPECT_EQ(played["pieces"][piece], start["pieces"][piece]);

    host.clickButton("Invite");
    host.clickButton("Remove");
    guest.waitFor("others", nullptr);
    EXPECT_THAT(guest.process().err(), HasSubstr("Host has removed you"));
    EXPECT_THAT(User().run({"jigsaw", "--headless", "--join", invitation}).err,
                HasSubstr("refused the invitation"));
    EXPECT_EQ(User().run({"jigsaw", "--headless", "--join", takeInvitation(ada)}).status, 0)
        << "the file has the new one";
    host.clickButton("Back to the table");
    host.waitFor("paused", false);
    host.tap({"Escape"});
    host.clickButton("Go back to an earlier table…");
    host.clickButton("Go back");
    EXPECT_EQ(host.waitFor("placed", 0)["pieces"], start["pieces"]);

    putHome(guest, 1);
    ASSERT_TRUE(eventually([&] { return bob.summary({"jigsaw", "--resume"})["placed"] == 2; }));
    guest.kill();
    EXPECT_EQ(bob.summary({"jigsaw", "--resume"})["placed"], 2);
}

TEST(JigsawKeeping, AGuestCanGoBackToTheTableThatTheHostRestarted) {
    const Desktop ada(900, 700);
    const Desktop bob(900, 700);
    GameWindow host(ada, hosting({"jigsaw", "--seed", "3", "--window", "800x600"}));
    GameWindow guest(bob, {"jigsaw", "--join", takeInvitation(ada), "--window", "800x600"});
    guest.waitFor("others/0/name", "Host");
    for (const int piece : {0, 1, 2})
        putHome(guest, piece);
    host.waitFor("placed", 3);
    host.clickButton("Restart");
    host.waitFor("asking", true);
    host.clickButton("Restart");
    guest.waitFor("placed", 0);
    host.close();
    guest.waitFor("others", nullptr);
    guest.tap({"Escape"});
    guest.clickButton("Go back to an earlier table…");
    guest.clickButton("Go back");
    guest.waitFor("placed", 3);
}

TEST(JigsawKeeping, FriendsWhoTakeTurnsToHostEachKeepOneCard) {
    const std::array<User, 3> friends;
    for (const std::size_t turn : {0, 1, 2}) {
        Arguments jigsaw{"jigsaw", "--headless", turn == 0 ? "--title=Ours" : "--resume"};
        const auto host = friends[turn].start(hosting(std::move(jigsaw)));
        const std::string invitation = takeInvitation(friends[turn]);
        for (const User& guest : friends)
            if (&guest != &friends[turn])
                guest.summary({"jigsaw", "--join", invitation, "--keep-copy"});
        host->signal(SIGINT);
        host->wait();
    }
    for (const User& user : friends)
        EXPECT_EQ(std::ranges::count(std::filesystem::directory_iterator(user.dataFolder() / "jigsaws"),
                                     ".sqlite",
                                     [](const std::filesystem::path& file) { return file.extension(); }),
                  1);
}

TEST(JigsawKeeping, AGiftGoesOnAfterItHasAlsoBeenTriedAsAHardOne) {
    const Desktop desktop(900, 700);
    desktop.summary({"jigsaw", "--export", "gift.tumblejig"});
    GameWindow game(desktop, {"gift.tumblejig", "--window", "800x600"});
    putHome(game, 0);
    game.close();
    EXPECT_EQ(desktop.runInWindow({"gift.tumblejig", "--difficulty", "hard", "--frames", "2"}).status, 0);
    EXPECT_EQ(desktop.summary({"gift.tumblejig"})["placed"], 1);
}

TEST(JigsawKeeping, PlayAgainAsksFirst) {
    const Desktop desktop(900, 700);
    GameWindow game(desktop, {"jigsaw", "--pieces", "4", "--seed", "1", "--window", "800x600"});
    const int count = game.state()["count"];
    for (int piece = 0; piece < count; ++piece)
        putHome(game, piece);
    game.clickButton("Play again");
    EXPECT_EQ(game.waitFor("asking", true)["solved"], true);
}

TEST(JigsawKeeping, ARunThatCouldNotSaveEndsWithStatusOne) {
    const Desktop desktop(900, 700, Desktop::Kind::Bare);
    const std::string data =
        desktop.home().write("data/jigsaws", "a file, where the folder should be").parent_path();
    const auto host = desktop.start(hosting({"jigsaw", "--headless", "--data-dir", data}));
    takeInvitation(desktop);
    host->signal(SIGINT);
    for (const Exit& exit : {host->wait(), desktop.runInWindow({"jigsaw", "--frames", "2", "--window",
                                                                "800x600", "--data-dir", data})}) {
        EXPECT_EQ(exit.status, 1);
        EXPECT_THAT(exit.err, HasSubstr("the jigsaw could not be saved"));
    }
}

} // namespace jigsaw_keeping
} // namespace tumblegrid
