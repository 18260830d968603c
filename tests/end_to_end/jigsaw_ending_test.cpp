#include "tests/support/desktop/game_window.hpp"
#include "tests/support/desktop/table_points.hpp"
#include "tests/support/waiting.hpp"

#include <gmock/gmock.h>

namespace tumblegrid {
namespace jigsaw_ending {

using nlohmann::json;
using testing::HasSubstr;

const Arguments calm{"--reduced-motion", "on"};

/// Drags pieces home by the mouse, from `first` up to `end` or the last.
void place(GameWindow& game, int first = 0, std::optional<int> end = {}) {
    const json state = game.waitFor("view/moving", false);
    for (int piece = first; piece < end.value_or(state["count"]); ++piece)
        game.drag(placeOf(state, piece), homeOf(state, piece));
    game.waitFor("placed", end.value_or(state["count"]));
}

json awaitEnding(GameWindow& game) {
    return game.waitUntil("the card shows", [](const json& state) {
        return state.at("buttons").contains("Next picture");
    })["ending"];
}

TEST(JigsawEndings, AChildGoesFromTheOwlToLargerPicturesByMouseAlone) {
    const Desktop desktop;
    GameWindow game(desktop, calm);
    for (const char* label : {"Jigsaw", "Owl", "Start"})
        game.clickButton(label);
    for (const auto& [title, count] : {std::pair("Owl", 8), {"Fox", 15}, {"Penguins", 24}}) {
        game.waitFor("count", count);
        place(game);
        const json ending = awaitEnding(game);
        EXPECT_EQ(ending["title"], title);
        EXPECT_EQ(ending["time_lapse"], nullptr) << "nothing moves unasked";
        game.clickButton(count < 24 ? "Next picture" : "New jigsaw");
    }
    EXPECT_EQ(game.waitFor("screen", "picker")["solved"], json({{"owl", 8}, {"fox", 15}, {"penguins", 24}}));
}

TEST(JigsawEndings, AMysteryEndsWithItsTitleAndMessageAndIsSavedAndDealtAnew) {
    const Desktop desktop;
    ASSERT_EQ(desktop
                  .run({"jigsaw", dataFile("pictures/plain.png"), "--pieces", "4", "--mystery", "--title",
                        "Us", "--message", "Été {0} <b>", "--export", "a.tumblejig"})
                  .status,
              0);
    ASSERT_EQ(desktop.run({"jigsaw", "a.tumblejig", "--message", "", "--export", "b.tumblejig"}).status, 0);
    EXPECT_THAT(contentsOf(desktop.home() / "b.tumblejig"), testing::Not(HasSubstr("Été")));
    GameWindow game(desktop, {"a.tumblejig"});
    const json first = game.state();
    EXPECT_THAT(first.dump(), testing::Not(HasSubstr("Été")));
    place(game);
    const json ending = awaitEnding(game);
    EXPECT_EQ(ending["title"], "Us");
    EXPECT_EQ(ending["message"], "Été {0} <b>");
    game.waitFor("ending/time_lapse", first["count"]);

    for (const char* name : {"Us.jpg", "Us 2.jpg"}) {
        game.clickButton("Save picture…");
        game.clickButton("OK");
        ASSERT_TRUE(eventually([&] { return exists(desktop.home() / name); }));
        EXPECT_EQ(desktop.summary({"jigsaw", name})["picture"], first["picture"]);
    }
    game.clickButton("Play again");
    game.clickButton("Restart");
    EXPECT_NE(game.waitFor("ending", nullptr)["pieces"][0]["offset"], first["pieces"][0]["offset"]);
    place(game);
    EXPECT_GT(awaitEnding(game)["record"], 0) << "the first time";
}

TEST(JigsawEndings, BothPlayersSeeWhoPlacedHowManyAndHaveItInRecords) {
    const Desktop ada;
    const Desktop bob;
    GameWindow host(ada, {"jigsaw", "--host", "127.0.0.1:0", "--invitation", "to.txt", "--name", "Ada"});
    const std::string line = contentsOf(ada.home() / "to.txt");
    GameWindow guest(bob, {"jigsaw", "--join", line.substr(0, line.find('\n')), "--name", "Bob"});
    host.waitFor("others/0/name", "Bob");
    place(host, 0, 3);
    guest.waitFor("placed", 3);
    place(guest, 3);
    const auto share = [](const char* name, int pieces) { return json{{"name", name}, {"pieces", pieces}}; };
    EXPECT_EQ(awaitEnding(host)["players"], json({share("Bob", 5), share("", 3)}));
    EXPECT_EQ(awaitEnding(guest)["players"], json({share("", 5), share("Ada", 3)}));
    guest.close();
    host.close();
    for (const Desktop* desktop : {&ada, &bob}) {
        GameWindow menu(*desktop, calm);
        menu.clickButton("Records");
        menu.waitFor("lists", 1);
        menu.clickButton("Together · Jigsaw of 8 · Classic");
    }
    GameWindow later(ada, {"jigsaw", "--resume"});
    EXPECT_EQ(awaitEnding(later)["players"][0], share("Bob", 5));
}

TEST(JigsawOffers, TheDaysPuzzleIsTheSameForEveryoneAndGoesOnWhereItWasLeft) {
    const Desktop desktop;
    const User other;
    other.home().write(".config/tumblegrid/settings.ini", "cut = squares\ndifficulty = hard\n");
    const json monday = desktop.summary({"jigsaw", "--daily", "2027-01-04"});
    EXPECT_EQ(other.summary({"jigsaw", "--daily=2027-01-04"}), monday);
    EXPECT_NE(other.summary({"jigsaw", "--daily", "2027-01-05"})["pieces"], monday["pieces"]);
    for (const auto& [arguments, message] : std::vector<std::pair<Arguments, std::string>>{
             {{"jigsaw", "--daily", "2027-02-30"}, "is not a date"},
             {{"jigsaw", "owl", "--daily"}, "the date chooses the picture"},
             {{"jigsaw", "--daily", "--pieces", "9"}, "the same for everyone"}})
        EXPECT_THAT(other.run(arguments).err, HasSubstr(message));

    GameWindow game(desktop, calm);
    game.clickButton("Jigsaw");
    game.clickButton("Puzzle of the day");
    place(game, 0, 1);
    game.close();
    EXPECT_EQ(desktop.summary({"jigsaw", "--daily"})["placed"], 1);
}

TEST(JigsawOffers, ASurpriseIsAHiddenPhotoOfOnesOwnThatCanBeRead) {
    const Desktop desktop;
    desktop.home().write("Pictures/broken.jpg", contentsOf(dataFile("pictures/truncated.jpg")));
    desktop.home().write("Pictures/icon.png", contentsOf(dataFile("pictures/plain.png")));
    create_directories(desktop.home() / "Pictures/2020");
    ASSERT_EQ(
        desktop
            .run({"jigsaw", "fox", "--pieces", "4", "--headless", "--export-picture", "Pictures/2020/a.jpg"})
            .status,
        0);
    GameWindow game(desktop, calm);
    game.clickButton("Jigsaw");
    game.clickButton("Surprise me");
    EXPECT_EQ(game.waitFor("picture/width", 1600)["ghost"], "none");
}

TEST(JigsawOffers, EveryListedPictureHasACard) {
    const Desktop desktop;
    const std::string names = desktop.run({"jigsaw", "--list"}).out;
    EXPECT_THAT(names, testing::StartsWith("owl\nfox\n"));
    GameWindow game(desktop, calm);
    game.clickButton("Jigsaw");
    EXPECT_EQ(game.waitFor("screen", "picker")["cards"], std::ranges::count(names, '\n'));
}

TEST(JigsawTrays, AreWidenedZoomedAndSpreadAndPiecesAreSelectedInThem) {
    const Desktop desktop(1920, 1080);
    GameWindow game(desktop,
                    {"jigsaw", "koi", "--pieces", "300", "--window", "1920x1080", "--reduced-motion", "on"});
    const auto cellsOnceThey = [&](const char* change, const json& before) {
        return game.waitUntil(change, [&](const json& state) {
            return state.at("trays").at(0).at("cells").size() != before.size();
        })["trays"][0]["cells"];
    };
    const auto middleOf = [](const json& box) {
        return lerp(Vec2{box[0], box[1]}, Vec2{box[2], box[3]}, 0.5);
    };
    game.tap({"ctrl+1", "ctrl+a", "q"});
    const json full = game.waitFor("trays/0/count", game.state()["count"]);
    const Vec2 edge{full["trays"][0]["panel"][0].get<double>() - 4, 500};
    game.drag(edge, edge - Vec2{330, 0});
    const json wide = cellsOnceThey("widen", full["trays"][0]["cells"]);
    EXPECT_EQ(wide.size(), 2 * full["trays"][0]["cells"].size());
    game.clickButton("Spread");
    const json cells = cellsOnceThey("spread", wide);
    EXPECT_GE(cells.size(), 100U);

    game.clickButton("Select");
    game.drag(middleOf(cells[0]["place"]), middleOf(cells[4]["place"]));
    game.waitFor("selected", 5);
    game.clickButton("More like this");
    game.waitFor("selected", 17);
    game.click(middleOf(full["trays"][1]["tab"]));
    game.waitFor("trays/1/count", 17);

    const json shown = game.state()["trays"][0]["cells"];
    game.click(middleOf(shown[40]["place"]));
    game.waitFor("selected", 1);
    game.clickButton("To the table");
    const json out = game.waitFor("spread", false);
    EXPECT_EQ(out["pieces"][shown[40]["group"].get<int>()]["tray"], 0);
    game.clickButton("More like this");
    game.waitFor("held", 12);
    game.tap({"Escape", "period"});
    EXPECT_LT(cellsOnceThey("grow", out["trays"][0]["cells"]).size(), wide.size());
}

} // namespace jigsaw_ending
} // namespace tumblegrid
