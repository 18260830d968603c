#include "tests/support/desktop/game_window.hpp"
#include "tests/support/waiting.hpp"

#include <gmock/gmock.h>

namespace tumblegrid {
namespace jigsaw_menus {

using nlohmann::json;
using testing::HasSubstr;

void awaitComplaint(GameWindow& game, const std::string& words) {
    EXPECT_TRUE(eventually([&] { return game.process().err().find(words) != std::string::npos; }))
        << words << " is not in: " << game.process().err();
}

/// From the main menu.
void openPicker(GameWindow& game) {
    game.clickButton("Jigsaw");
    game.waitFor("screen", "picker");
}

json awaitCut(GameWindow& game, int asked) {
    return game.waitUntil("the cut is shown", [&](const json& state) {
        return state.at("asked") == asked && !state.at("cut_count").is_null();
    });
}

void placePiece(GameWindow& game, int piece) {
    const json state = game.waitFor("view/moving", false);
    const auto pointOf = [](const json& pair) { return Vec2{pair[0], pair[1]}; };
    const double scale = state["view"]["scale"];
    const Vec2 home = pointOf(state["view"]["origin"]) + pointOf(state["pieces"][piece]["grip"]) * scale;
    game.drag(home + pointOf(state["pieces"][piece]["offset"]) * scale, home);
    game.waitFor("pieces/" + std::to_string(piece) + "/placed", true);
}

TEST(JigsawMenus, APhotoIsFoundCroppedCountedAndNamed) {
    const Desktop desktop;
    desktop.home().write(".config/user-dirs.dirs", "XDG_PICTURES_DIR=\"$HOME/Bilder\"\n");
    desktop.home().write(".config/tumblegrid/settings.ini", "ghost = off\n"); // That of falling blocks.
    desktop.home().write("Bilder/a.jpg", contentsOf(dataFile("pictures/truncated.jpg")));
    desktop.home().write("Bilder/2019/Été.png", contentsOf(dataFile("pictures/plain.png")));
    desktop.tool({"xdotool", "key", "Shift_L"}); // Until it is used, its keyboard has a layout of its own.
    desktop.tool({"setxkbmap", "us", "-variant", "intl"}); // It has dead keys.
    GameWindow game(desktop, {"--window", "1280x720"});
    openPicker(game);
    game.tap({"Next", "Right", "Right", "Right",
              "Return"}); // However soon they come, these are for the new cards.
    awaitComplaint(game, "a.jpg: the picture is damaged");
    game.waitFor("cards", 4);
    game.tap({"e", "t", "e"});
    game.waitFor("cards", 1);
    game.tap({"Return"});
    awaitCut(game, 100);

    game.tap({"9", "9", "9"});
    game.waitFor("fits", false);
    game.tap({"Return"});
    awaitCut(game, 260);
    game.drag({600, 250}, {1000, 500});
    game.waitFor("fits", false);
    game.tap({"1", "3"});
    const json cut = awaitCut(game, 13);
    game.clickButton("More");
    game.clickButton("Title");
    game.waitFor("typing", true);
    game.tap({"shift+n", "i", "c", "x", "BackSpace", "dead_acute", "e", "Return"});
    game.waitFor("title", "Nicé");
    game.tap({"Escape"});
    game.waitFor("asking", true);
    game.tap({"Return"}); // The focus starts on Stay, and then goes to Start.
    EXPECT_EQ(game.waitFor("asking", false)["crop"], cut["crop"]);
    game.tap({"Return"});
    const json table = game.waitFor("count", cut["cut_count"]);
    const double fraction = cut["crop"][2].get<double>() - cut["crop"][0].get<double>();
    EXPECT_LT(fraction, 0.7);
    EXPECT_NEAR(table["picture"]["width"].get<int>(), 240 * fraction, 1);
    ASSERT_EQ(game.close().status, 0);
    EXPECT_THAT(desktop.run({"jigsaw", "--resume", "--headless"}).out, testing::StartsWith("Nicé: "));

    GameWindow again(desktop, {});
    EXPECT_EQ(again.state()["jigsaws"], 1) << "it waits, though it was not touched";
    openPicker(again);
    EXPECT_EQ(again.state()["source"], "My pictures");
    again.tap({"e", "t", "e"});
    again.waitFor("cards", 1);
    again.tap({"Return"});
    again.waitFor("asked", 13);
    again.tap({"Down", "Down", "Right", "Escape", "Prior", "Return"});
    EXPECT_EQ(again.waitFor("title", "Owl")["asked"], 8);
    ASSERT_EQ(again.close().status, 0);
    EXPECT_EQ(desktop.run({"jigsaw", "--headless"}).err, "") << "the choices that it kept are read back";
}

TEST(JigsawMenus, APictureIsPastedOrDropped) {
    const Desktop desktop;
    const auto photo = desktop.home().write("my photo.png", contentsOf(dataFile("pictures/plain.png")));
    GameWindow game(desktop, {});
    desktop.tool({TUMBLEGRID_DROPPER, "file://" + (desktop.home() / "my%20photo.png").string() + "\r\n"});
    game.waitFor("title", "my photo");

    const auto paste = [&](const std::string& type, const std::string& bytes, const std::string& title) {
        game.tap({"Escape"});
        game.waitFor("page", "main");
        const Process owner(
            {"xclip", "-quiet", "-selection", "clipboard", "-t", type, desktop.home().write("copied", bytes)},
            desktop.environment());
        ASSERT_TRUE(eventually([&] {
            return Process({"xclip", "-o", "-selection", "clipboard", "-t", type}, desktop.environment())
                       .wait()
                       .out == bytes;
        }));
        game.tap({"ctrl+v"});
        game.waitFor("title", title);
        awaitCut(game, 100);
    };
    // So large that X hands it over in parts.
    paste("image/png", contentsOf(photo).append(3'000'000, '\0'), "Pasted picture");
    paste("UTF8_STRING", photo.string() + "\n", "my photo");
}

TEST(JigsawMenus, AJigsawIsContinuedRenamedGivenAwayRecordedAndThrownAway) {
    const Desktop desktop;
    const Arguments photo{"jigsaw", dataFile("pictures/plain.png"), "--pieces", "4", "--seed", "1"};
    {
        GameWindow first(desktop, photo);
        placePiece(first, 0);
        ASSERT_EQ(first.close().status, 0);
        GameWindow second(desktop, {});
        second.waitFor("jigsaws", 1);
        second.tap({"Return"});
        const int count = second.waitFor("placed", 1)["count"];
        second.tap({"ctrl+z"});
        second.waitFor("placed", 0);
        for (int piece = 0; piece < count; ++piece)
            placePiece(second, piece);
        ASSERT_EQ(second.close().status, 0);
    }
    GameWindow game(desktop, {});
    openPicker(game);
    game.tap({"ctrl+s"});
    game.waitFor("titles", json::array({"plain"}));
    game.tap({"r", "o", "k", "Return"});
    game.waitFor("titles", json::array({"ok"}));

    game.tap({"g", "Return"});
    ASSERT_TRUE(eventually([&] { return exists(desktop.home() / "ok.tumblejig"); }));
    const json given = desktop.summary({"jigsaw", "ok.tumblejig"});
    EXPECT_EQ(given["pieces"], desktop.summary(photo)["pieces"]);
    game.waitUntil("the shelf is back", [](const json& state) { return state.at("screen") == "shelf"; });
    game.tap({"g", "o", "k", "Return"});
    awaitComplaint(game, "ok.tumblejig is there already");
    game.tap({"Escape", "Delete"});
    game.waitFor("asking", true);
    game.clickButton("Throw away");
    game.waitFor("cards", 0);

    game.tap({"Escape", "Escape"});
    game.waitFor("page", "main");
    game.clickButton("Records");
    game.waitFor("lists", 1);
    game.tap({"Return", "Delete", "Right", "Return"});
    game.waitFor("lists", 0);
}

TEST(JigsawGifts, AreWrittenWithoutAWindowAndRefusedWhenDamaged) {
    const User user;
    const Exit made = user.run({"jigsaw", dataFile("pictures/exif-6.jpg"), "--pieces", "12", "--cut",
                                "irregular", "--mystery", "--export", "a.tumblejig", "--json"});
    ASSERT_EQ(made.status, 0) << made.err;
    EXPECT_EQ(user.summary({"jigsaw", "a.tumblejig"}), json::parse(made.out));
    EXPECT_THAT(user.run({"a.tumblejig", "--headless"}).out, testing::StartsWith("Mystery: 240x160"));
    EXPECT_FALSE(exists(user.dataFolder()));

    const std::string sound = contentsOf(user.home() / "a.tumblejig");
    user.home().write("short.tumblejig", sound.substr(0, sound.size() / 2));
    user.home().write("empty.tumblejig", "");
    user.home().write("newer.tumblejig", std::string(sound).replace(10, 1, "\x07"));
    std::filesystem::resize_file(user.home().write("huge.tumblejig", sound), 129 << 20);
    for (auto [arguments, message] : std::vector<std::pair<Arguments, std::string>>{
             {{"short.tumblejig"}, "short.tumblejig: the puzzle is damaged or cut short"},
             {{"empty.tumblejig"}, "empty.tumblejig: it is damaged"},
             {{"newer.tumblejig"}, "a newer version of Tumblegrid wrote it"},
             {{"huge.tumblejig"}, "the limit for a puzzle is 128 MB"},
             {{"a.tumblejig", "--pieces", "50"}, "is cut already"},
             {{"a.tumblejig", "--export", "a.tumblejig"}, "an input of this run"},
             {{"a.tumblejig", "--headless", "--export-picture", "a.png"}, "a mystery until it is solved"},
             {{"--export", "a.png"}, "must end in .tumblejig"}}) {
        arguments.insert(arguments.begin(), "jigsaw");
        const Exit outcome = user.run(arguments);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, HasSubstr(message));
    }
    EXPECT_EQ(contentsOf(user.home() / "a.tumblejig"), sound);
}

} // namespace jigsaw_menus
} // namespace tumblegrid
