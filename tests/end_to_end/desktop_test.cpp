// The game among other programs: the clipboard, drag and drop, and a display that goes away.

#include "tests/support/desktop/game_window.hpp"
#include "tests/support/savings.hpp"
#include "tests/support/waiting.hpp"

#include <gmock/gmock.h>

#include <memory>
#include <string>

namespace tumblegrid {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class AmongOtherPrograms : public testing::Test {
protected:
    std::unique_ptr<Process> startPeer(Arguments arguments) const {
        arguments.insert(arguments.begin(), TUMBLEGRID_CLIPBOARD_PEER);
        auto peer = std::make_unique<Process>(arguments, desktop.environment());
        EXPECT_TRUE(eventually([&] { return peer->out().starts_with("ready\n"); }));
        return peer;
    }

    /// As a spreadsheet copies a cell: as text, and as a picture of it.
    std::unique_ptr<Process> copyCell(const std::string& text) const {
        return startPeer({"offer", "UTF8_STRING", desktop.home().write("cell", text), "image/png",
                          dataFile("pictures/plain.png")});
    }

    std::string clipboard() const {
        return Process({"xclip", "-o", "-selection", "clipboard"}, desktop.environment()).wait().out;
    }

    Desktop desktop{1024, 720};
};

TEST_F(AmongOtherPrograms, WhatIsCopiedOutlivesAnAskerThatVanishesAndTheGameItself) {
    const std::unique_ptr<Process> manager = startPeer({"manage"});
    GameWindow room(desktop, {"practice", "--fumen", "v115@bhA8SeAgH"});
    room.tap({"ctrl+c"});
    ASSERT_TRUE(eventually([&] { return clipboard().starts_with("v115@bhA8Se"); }));
    const std::string copied = clipboard();
    desktop.tool({TUMBLEGRID_CLIPBOARD_PEER, "vanish"});
    EXPECT_EQ(clipboard(), copied);
    const Exit exit = room.close();
    ASSERT_EQ(exit.status, 0) << exit.err;
    EXPECT_EQ(manager->wait().out, "ready\n" + copied);
}

TEST_F(AmongOtherPrograms, TheMenuTakesFromACellWhatItCanUse) {
    ASSERT_EQ(
        desktop.run({"grid", "--headless", "--bot", "--max-pieces", "9", "--record", "it.tumble"}).status, 0);
    GameWindow game(desktop, {});
    const auto paste = [&](const std::string& text, const std::string& key, const json& value) {
        const std::unique_ptr<Process> owner = copyCell(text);
        game.tap({"ctrl+v"});
        game.waitFor(key, value);
        game.tap({"Escape"});
        game.waitFor("page", "main");
    };
    paste("Try <https://example.org/?v115@bhA8SeAgH> next", "rows", json{"#........."});
    paste("Join me: 127.0.0.1:9/K7QD1-3MXTT-2AB8Z-P40VN!", "page", "join");
    paste("You wrote:\r\n> " + replacedAll(contentsOf(desktop.home() / "it.tumble"), "\n", "\r\n> "), "mode",
          "grid");
    paste("http://127.0.0.1:9/photo.png", "title", "Pasted picture");

    desktop.tool({TUMBLEGRID_DROPPER, "file://" + (desktop.home() / "it.tumble").string(), "wayland"});
    game.waitFor("mode", "grid");
}

TEST_F(AmongOtherPrograms, AnInvitationIsUnderstoodOnAnyPageButNotInPlay) {
    const std::unique_ptr<Process> owner = copyCell("Join me: 127.0.0.1:9/K7QD1-3MXTT-2AB8Z-P40VN!");
    for (const char* mode : {"ladder", "practice", "jigsaw", "sandbox"}) {
        GameWindow game(desktop, {mode});
        game.tap({"ctrl+v"});
        game.waitFor("page", "join");
    }
    GameWindow game(desktop, {"grid"});
    game.tap({"ctrl+v"});
    game.tap({"space"});
    game.waitFor("pieces", 1);
    game.tap({"p"});
    game.waitFor("paused", true);
    game.tap({"ctrl+v"});
    game.waitFor("page", "join");
    game.tap({"Escape"});
    EXPECT_EQ(game.waitFor("paused", true)["pieces"], 1);
}

TEST_F(AmongOtherPrograms, JoinTakesTheInvitationOutOfALongMessage) {
    const std::unique_ptr<Process> host =
        desktop.start({"jigsaw", "--headless", "--pieces", "4", "--host", "127.0.0.1:0", "--invitation",
                       "to.txt", "--data-dir", "host"});
    ASSERT_TRUE(eventually([&] { return exists(desktop.home() / "to.txt"); }));
    const std::string line = contentsOf(desktop.home() / "to.txt");
    const std::unique_ptr<Process> owner =
        copyCell("Hello!\n" + std::string(2000, '.') + "\n> " + line.substr(0, 12) + "\n> " +
                 line.substr(12) + "see you");
    GameWindow game(desktop, {"--window", "1024x720"});
    game.clickButton("Jigsaw");
    game.clickButton("Join");
    game.waitFor("page", "join");
    game.tap({"ctrl+v"});
    // The paste shows in no state, and an empty field only gives a warning.
    game.waitUntil("the guest is seated", [&](const json& state) {
        if (state.value("page", "") == "join")
            game.tap({"Return"});
        return state.at("mode") == "jigsaw";
    });
}

TEST_F(AmongOtherPrograms, APictureDroppedByAWaylandCompositorOpens) {
    GameWindow game(desktop, {});
    desktop.tool(
        {TUMBLEGRID_DROPPER, "file://" + dataFile("pictures/plain.png").string() + "\r\n", "wayland"});
    game.waitFor("title", "plain");
}

TEST_F(AmongOtherPrograms, WhenTheDisplayIsLostTheGameIsStoredAsAtAClose) {
    for (const char* loss : {"windowkill", "windowclose", "server"}) {
        SCOPED_TRACE(loss);
        const std::string record = loss + std::string(".tumble");
        GameWindow game(desktop, {"grid", "--record", record, "--json"});
        game.tap({"space", "space"});
        game.waitFor("pieces", 2);
        if (loss == std::string("server"))
            desktop.endServer();
        else
            desktop.tool({"xdotool", "getactivewindow", loss});
        const Exit exit = game.waitForExit();
        EXPECT_EQ(exit.status, 1);
        EXPECT_EQ(exit.err, "tumblegrid: the display was lost, so the game has closed\n");
        EXPECT_EQ(json::parse(exit.out)["pieces"], 2);
        EXPECT_EQ(desktop.summary({"replay", record})["pieces"], 2);
    }
}

TEST_F(AmongOtherPrograms, WhenTheDisplayIsLostTheRoomIsKept) {
    GameWindow room(desktop, {"practice"});
    room.tap({"q", "o", "t", "Return"});
    room.waitFor("piece/kind", "O");
    desktop.tool({"xdotool", "getactivewindow", "windowkill"});
    EXPECT_THAT(room.waitForExit().err, HasSubstr("the display was lost"));
    const json again = GameWindow(desktop, {"practice"}).state();
    EXPECT_EQ(again["piece"]["kind"], "O");
}

} // namespace
} // namespace tumblegrid
