#include "libpuzzle/base/rect.hpp"
#include "tests/support/desktop/game_window.hpp"
#include "tests/support/desktop/table_points.hpp"
#include "tests/support/waiting.hpp"

#include <gmock/gmock.h>

namespace tumblegrid {
namespace jigsaw_play {

using nlohmann::json;
using testing::HasSubstr;

std::string pieceKey(int piece, const char* key) {
    return "pieces/" + std::to_string(piece) + "/" + key;
}

void dragHome(GameWindow& game, int piece) {
    const json state = game.state();
    const Vec2 offCentre{9, -7};
    game.drag(placeOf(state, piece) + offCentre, homeOf(state, piece) + offCentre + Vec2{4, 3});
    game.waitFor(pieceKey(piece, "placed"), true);
}

json awaitNewView(GameWindow& game, const json& before) {
    return game.waitUntil("the view changes and rests", [&](const json& state) {
        return state["view"] != before["view"] && state["view"]["moving"] == false;
    });
}

TEST(JigsawInAWindow, TheOwlIsSolvedByDraggingPiecesOffCentre) {
    const Desktop desktop;
    GameWindow game(desktop, {"jigsaw", "--seed", "3"});
    const json start = game.state();
    ASSERT_EQ(start["count"], 8);

    const Vec2 grabbed = placeOf(start, 0) + Vec2{12, 15};
    game.moveMouse(grabbed);
    game.press(MouseButton::Left);
    EXPECT_LT(distance(placeOf(game.waitFor("held", 1), 0), placeOf(start, 0)), 1e-6) << "it must not jump";
    game.moveMouse(grabbed + Vec2{6, 0});
    game.waitUntil("it follows", [&](const json& state) {
        return distance(placeOf(state, 0), placeOf(start, 0) + Vec2{6, 0}) < 0.01;
    });
    game.release(MouseButton::Left);
    game.waitFor("held", 0);

    for (int piece = 0; piece < 8; ++piece) {
        if (piece == 4) {
            game.resize(900, 700);
            awaitNewView(game, start);
        }
        dragHome(game, piece);
    }
    EXPECT_EQ(game.state()["solved"], true);
}

/// A picture in which a pixel's red is its x, and its green its y.
std::string pictureOfPlaces() {
    std::string picture = "P6 256 192 255\n";
    for (int y = 0; y < 192; ++y)
        for (int x = 0; x < 256; ++x)
            picture += {static_cast<char>(x), static_cast<char>(y), '\x80'};
    return picture;
}

TEST(JigsawInAWindow, EachPieceShowsItsOwnPartOfThePictureWhereItLies) {
    const Desktop desktop;
    const std::string shot = desktop.home() / "shot.png";
    GameWindow game(desktop, {"jigsaw", desktop.home().write("places.ppm", pictureOfPlaces()), "--seed", "4",
                              "--pieces", "12", "--rotate", "--window", "1280x720", "--reduced-motion", "on",
                              "--screenshot", shot});
    // With the Turn button, as a finger would.
    game.click(placeOf(game.state(), 5));
    const int turns = game.state()["pieces"][5]["turns"];
    ASSERT_NE(turns, 0);
    for (int turn = turns + 1; turn <= 4; ++turn) {
        game.clickButton("Turn");
        game.waitFor(pieceKey(5, "turns"), turn % 4);
    }
    dragHome(game, 5);
    const json state = game.waitFor("view/moving", false);
    ASSERT_EQ(game.close().status, 0);

    desktop.tool({"vips", "rawsave", shot, shot + ".raw"});
    const std::string bytes = contentsOf(shot + ".raw");
    const std::size_t bands = bytes.size() / (1280 * 720);
    const auto errorAt = [&](Vec2 pixel, Vec2 inPicture) {
        const std::size_t at = (static_cast<int>(pixel.y) * 1280 + static_cast<int>(pixel.x)) * bands;
        const auto band = [&](int index) { return 1.0 * static_cast<unsigned char>(bytes.at(at + index)); };
        return distance({band(0), band(1)}, inPicture) + std::abs(band(2) - 128);
    };
    for (int piece = 0; piece < 12; ++piece) {
        const Vec2 grip = pointOf(state["pieces"][piece]["grip"]);
        for (const Vec2 step : {Vec2{}, Vec2{8, 0}, Vec2{0, 8}}) {
            Vec2 turned = step * state["view"]["scale"];
            for (int turn = 0; turn < state["pieces"][piece]["turns"]; ++turn)
                turned = {-turned.y, turned.x};
            EXPECT_LT(errorAt(placeOf(state, piece) + turned, grip + step), 4) << "piece " << piece;
        }
        EXPECT_EQ(errorAt(homeOf(state, piece), grip) < 4, piece == 5) << "the home of piece " << piece;
    }
}

TEST(JigsawInAWindow, TurnedPiecesArePlacedByKeyboardAlone) {
    const Desktop desktop;
    GameWindow game(desktop, {"jigsaw", "--seed", "2", "--pieces", "4", "--rotate"});
    for (int placed = 1; placed <= 2; ++placed) {
        game.tap({"Tab", "space", "h"});
        const json state = game.waitUntil(
            "a piece is held", [](const json& now) { return now["held"] == 1 && !now["hint"].is_null(); });
        const int piece = state["hint"];
        Arguments keys((4 - state["pieces"][piece]["turns"].get<int>()) % 4, "r");
        const Vec2 way = homeOf(state, piece) - placeOf(state, piece);
        const auto step = [&](double pixels, const std::string& key) {
            const long steps = std::lround(std::abs(pixels) / 5);
            keys.insert(keys.end(), steps / 8, "shift+" + key);
            keys.insert(keys.end(), steps % 8, key);
        };
        step(way.x, way.x < 0 ? "Left" : "Right");
        step(way.y, way.y < 0 ? "Up" : "Down");
        keys.emplace_back("space");
        game.tap(keys);
        game.waitFor("placed", placed);
    }
    game.tap({"ctrl+z"});
    game.waitFor("placed", 1);
    game.tap({"ctrl+y"});
    game.waitFor("placed", 2);
    game.tap({"Escape", "Down", "Return"});
    game.waitFor("asking", true);
    game.tap({"Right", "Return"});
    game.waitFor("placed", 0);
}

TEST(JigsawInAWindow, SelectsUsesTraysZoomsAndPans) {
    const Desktop desktop;
    GameWindow game(desktop, {"jigsaw", dataFile("pictures/plain.png"), "--seed", "1", "--pieces", "24"});
    const json start = game.state();
    game.drag({2, 42}, {640, 718});
    const json selected =
        game.waitUntil("a selection", [](const json& state) { return state["selected"] > 5; });
    game.tap({"2"});
    const json sent = game.waitFor("selected", 0);
    for (int piece = 0; piece < 24; ++piece)
        EXPECT_EQ(sent["pieces"][piece]["tray"], placeOf(start, piece).x < 640 ? 2 : 0);
    game.tap({"ctrl+2"});
    EXPECT_EQ(game.waitFor("tray", 2)["trays"][1]["count"], selected["selected"]);
    game.tap({"ctrl+2", "ctrl+z"});
    game.waitFor("view", start["view"]);

    const Vec2 pointer = homeOf(start, 7);
    game.click(pointer, MouseButton::WheelUp);
    const json zoomed = awaitNewView(game, start);
    EXPECT_GT(zoomed["view"]["scale"], start["view"]["scale"]);
    EXPECT_LT(distance(homeOf(zoomed, 7), pointer), 2);
    game.drag({600, 300}, {700, 340}, MouseButton::Right);
    game.waitUntil("the table pans", [&](const json& state) {
        return distance(homeOf(state, 7), homeOf(zoomed, 7) + Vec2{100, 40}) < 0.01;
    });
    game.tap({"f"});
    game.waitFor("view", start["view"]);
}

Rect rectOf(const json& sides) {
    return {{sides[0], sides[1]}, {sides[2], sides[3]}};
}

TEST(JigsawInAWindow, AChildPlaysByClicksAndLosesNothingToRestartOrClosing) {
    const Desktop desktop;
    GameWindow game(desktop, {"jigsaw", "--seed", "1", "--window", "1280x720"});
    const json start = game.state();
    EXPECT_GE(start["view"]["scale"].get<double>() * start["picture"]["width"].get<double>(), 560);
    EXPECT_EQ(start["buttons"].size(), 5U);

    game.click(placeOf(start, 0));
    game.waitFor("held", 1);
    game.clickButton("Hint");
    game.waitFor("hint", 0);
    const Vec2 aside{70, 60};
    game.click(homeOf(start, 0) + aside);
    game.waitFor("held", 0);
    game.click(placeOf(start, 1));
    game.click(homeOf(start, 1) + aside);
    EXPECT_EQ(game.waitFor("progress", 1.0 / 8)["placed"], 0);

    game.clickButton("Restart");
    game.waitFor("asking", true);
    game.tap({"Return"});
    EXPECT_EQ(game.waitFor("asking", false)["progress"], 1.0 / 8);
    game.clickButton("Restart");
    game.waitFor("asking", true);
    game.clickButton("Restart");
    game.waitFor("progress", 0);
    game.close();
    EXPECT_EQ(desktop.summary({"jigsaw", "--resume"})["seconds"], 0) << "the clock waits for a move";

    GameWindow resumed(desktop, {"jigsaw", "--resume"});
    resumed.clickButton("Undo");
    resumed.waitFor("progress", 1.0 / 8);
}

TEST(JigsawInAWindow, TheMenusKeysCloseEachDialogButAPrompt) {
    const Desktop desktop;
    GameWindow game(desktop, {"jigsaw", "--seed", "1"});
    dragHome(game, 0);
    game.tap({"p"});
    game.waitFor("paused", true);
    game.tap({"F1"});
    game.waitFor("paused", false);
    game.clickButton("Restart");
    EXPECT_EQ(game.waitFor("asking", true)["paused"], true);
    game.tap({"p"});
    const json state = game.waitFor("paused", false);
    EXPECT_EQ(state["asking"], false);
    EXPECT_EQ(state["placed"], 1);

    game.tap({"ctrl+1", "F2", "p", "Return"});
    game.waitFor("trays/0/name", "p");
}

TEST(JigsawInAWindow, NoKeyShowsAMysterysPicture) {
    const Desktop desktop;
    GameWindow game(desktop, {"jigsaw", "--mystery", "--ghost-picture", "clear"});
    game.tap({"v", "g", "Escape"});
    const json state = game.waitFor("paused", true);
    EXPECT_EQ(state["ghost"], "none");
    EXPECT_EQ(state["reference"], nullptr);
}

TEST(JigsawInAWindow, TraysArePanelsThatTakeAndGivePiecesAndKeepTheirNames) {
    const Desktop desktop;
    GameWindow game(desktop, {"jigsaw", dataFile("pictures/plain.png"), "--seed", "1", "--pieces", "40",
                              "--reduced-motion", "on"});
    const json start = game.state();
    game.moveMouse(placeOf(start, 3));
    game.tap({"2"});
    const json used = game.waitFor(pieceKey(3, "tray"), 2);
    EXPECT_EQ(used["tray"], 0);
    EXPECT_EQ(start["trays"][2]["tab"], nullptr);
    EXPECT_NE(used["trays"][2]["tab"], nullptr) << "a tab for one more";

    const Vec2 tab = rectOf(start["trays"][1]["tab"]).centre();
    game.click(placeOf(start, 9), MouseButton::WheelUp);
    const json zoomed = awaitNewView(game, start);
    game.drag(placeOf(zoomed, 9), tab);
    EXPECT_EQ(game.waitFor(pieceKey(9, "tray"), 2)["view"], zoomed["view"]);

    game.click(tab);
    const json open = game.waitFor("trays/1/cells/1/group", 9);
    game.drag(rectOf(open["trays"][1]["cells"][1]["place"]).centre(), homeOf(open, 9));
    game.waitFor(pieceKey(9, "placed"), true);

    game.tap({"F2"});
    game.waitFor("paused", true);
    game.tap({"S", "k", "y", "Return"});
    game.waitFor("trays/1/name", "Sky");
    game.tap({"g", "ctrl+a", "q"});
    const json full = game.waitFor("trays/1/count", start["count"].get<int>() - 1);
    game.click(rectOf(full["trays"][1]["panel"]).centre(), MouseButton::WheelUp);
    game.waitUntil("it scrolls", [&](const json& state) {
        return state["trays"][1]["cells"] != full["trays"][1]["cells"];
    });
    game.close();

    GameWindow resumed(desktop, {"jigsaw", "--resume"});
    EXPECT_EQ(resumed.waitFor("tray", 2)["trays"][1]["name"], "Sky");
    EXPECT_EQ(resumed.state()["ghost"], "clear");
    resumed.tap({"i", "space", "space"});
    resumed.waitFor(pieceKey(3, "tray"), 0);
}

TEST(JigsawInAWindow, ArrangeSaysWhatItActsOnAndMovesOnlyThat) {
    const Desktop desktop;
    GameWindow game(desktop, {"jigsaw", "--seed", "1", "--pieces", "60", "--reduced-motion", "on"});
    const json start = game.state();
    EXPECT_LE(start["buttons"].size(), 10U);
    EXPECT_TRUE(start["buttons"].contains("Arrange all"));
    game.clickButton("Edges");
    game.clickButton("Arrange edges");
    game.clickButton("By colour");
    const json sorted = game.waitUntil("the corner moves", [&](const json& state) {
        return state["pieces"][0]["offset"] != start["pieces"][0]["offset"];
    });
    for (const json& piece : sorted["pieces"])
        EXPECT_EQ(piece["offset"] != start["pieces"][piece["id"].get<int>()]["offset"], piece["shown"]);
    game.tap({"ctrl+a"});
    game.clickButton("Arrange selection");
    game.waitFor("paused", true);
}

TEST(JigsawInAWindow, ATouchpadPansZoomsTurnsAndMovesThePicture) {
    const Desktop desktop;
    GameWindow game(desktop, {"jigsaw", dataFile("pictures/plain.png"), "--seed", "1", "--pieces", "40",
                              "--rotate", "--reduced-motion", "on"});
    json state = game.state();
    const int turns = state["pieces"][4]["turns"];
    game.drag(placeOf(state, 4), placeOf(state, 4) + Vec2{6, 0}, MouseButton::Right);
    EXPECT_EQ(game.waitFor(pieceKey(4, "turns"), (turns + 1) % 4)["view"], state["view"]);

    const auto nextWay = [&] {
        const json before = std::exchange(state, awaitNewView(game, state));
        return pointOf(state["view"]["origin"]) - pointOf(before["view"]["origin"]);
    };
    for (int step = 0; step < 2; ++step) {
        game.clickButton("+");
        nextWay();
    }
    const Vec2 middle = homeOf(state, 20);
    game.click(middle, MouseButton::WheelLeft);
    EXPECT_EQ(nextWay(), (Vec2{48, 0}));
    game.click(middle, MouseButton::WheelDown);
    EXPECT_EQ(nextWay(), (Vec2{0, -48}));
    game.clickButton("Pan");
    game.drag(middle, middle + Vec2{30, 20});
    game.waitFor("view/origin/0", state["view"]["origin"][0].get<double>() + 30);
    state = game.state();
    game.click(rectOf(state["minimap"]).min + Vec2{4, 4});
    EXPECT_GT(nextWay().x, 300);

    game.clickButton("Picture");
    const Rect place = rectOf(game.waitFor("reference/zoom", 1)["reference"]["place"]);
    game.drag(place.centre(), place.centre() - Vec2{200, 0});
    game.waitFor("reference/place/0", place.min.x - 200);
    game.drag(place.max - Vec2{205, 5}, place.max + Vec2{-105, 95});
    game.waitFor("reference/place/3", place.max.y + 100);
    game.click(place.centre() - Vec2{200, 0}, MouseButton::WheelUp);
    game.waitFor("reference/zoom", 1.25);
}

TEST(JigsawInAWindow, AMoveOutlivesKillNineAndThePhoto) {
    const Desktop desktop;
    const auto photo = desktop.home().write("Été 写真.jpg", contentsOf(dataFile("pictures/exif-6.jpg")));
    GameWindow game(desktop, {"jigsaw", photo, "--pieces", "6"});
    dragHome(game, 2);
    const json before = game.state();
    ASSERT_TRUE(eventually([&] { return desktop.summary({"jigsaw", "--resume"})["placed"] == 1; }));
    game.kill();
    std::filesystem::remove(photo);

    GameWindow resumed(desktop, {"jigsaw", "--resume"});
    EXPECT_EQ(resumed.state()["pieces"], before["pieces"]);
    dragHome(resumed, 3);
}

TEST(JigsawHeadless, TheSeedDecidesAllAndNothingIsStored) {
    const User user;
    const Arguments arguments{"jigsaw",
                              dataFile("pictures/exif-8.jpg"),
                              "--seed",
                              "5",
                              "--cut",
                              "tetromino",
                              "--difficulty",
                              "hard",
                              "--export-picture",
                              "out.png"};
    const json summary = user.summary(arguments);
    EXPECT_EQ(summary, user.summary(arguments));
    EXPECT_EQ(summary["picture"], json({{"width", 240}, {"height", 160}}));
    EXPECT_EQ(summary["pieces"].size(), summary["count"]);
    EXPECT_NEAR(summary["count"].get<int>(), 100, 4);
    EXPECT_TRUE(
        std::ranges::any_of(summary["pieces"], [](const json& piece) { return piece["turns"] == 3; }));
    EXPECT_EQ(user.summary({"jigsaw", "out.png"})["picture"], summary["picture"]);
    EXPECT_FALSE(std::filesystem::exists(user.dataFolder()));
}

TEST(JigsawHeadless, BadInputIsNamedWithItsCause) {
    const User user;
    const std::vector<std::pair<Arguments, std::string>> cases{
        {{"missing.jpg"}, "missing.jpg"},
        {{dataFile("pictures/text.png")}, "text.png: not a picture"},
        {{dataFile("pictures/huge-30000x30000.png")}, "the limit is 300"},
        {{dataFile("pictures/plain.png"), "--pieces", "5000"}, "at most 260 fit"},
        {{"--resume"}, "--resume: there is no saved jigsaw"},
        {{"owl", "--resume"}, "takes no picture"}};
    for (auto [arguments, message] : cases) {
        arguments.insert(arguments.begin(), {"jigsaw", "--headless"});
        const Exit outcome = user.run(arguments);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, HasSubstr(message));
    }
}

TEST(JigsawHeadless, AMissingDecoderIsNamedAsSuch) {
    for (const auto& [library, picture, format] :
         {std::tuple<const char*, std::string, std::string>{"libvips.so.42", dataFile("pictures/plain.png"),
                                                            "PNG"},
          {"libheif.so.1", dataFile("pictures/plain.heic"), "HEIC"},
          {"librsvg-2.so.2", "owl", "SVG"},
          {"libtumblegrid-pictures.so", "owl", "SVG"}}) {
        const User user;
        const std::string folder = user.home().write(library, "").parent_path();
        const Exit outcome =
            user.start({"jigsaw", picture, "--headless"}, {{"LD_LIBRARY_PATH", folder}})->wait();
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, HasSubstr("has no decoder for " + format));
    }
}

} // namespace jigsaw_play
} // namespace tumblegrid
