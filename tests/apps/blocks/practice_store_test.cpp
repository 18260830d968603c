#include "apps/blocks/store/practice_store.hpp"

#include "apps/blocks/view/pressed_keys.hpp"
#include "libgrid/records/standings.hpp"
#include "tests/support/files.hpp"
#include "tests/support/grid/grid_player.hpp"

#include <gmock/gmock.h>

namespace tumblegrid::blocks {
namespace {

using testing::ElementsAre;
using testing::Field;

class Practice : public testing::Test {
protected:
    TempFolder folder;
    std::string notice;
    PracticeStore store{folder.path(), [this](const std::string& text) { notice = text; }};
};

TEST_F(Practice, ASetUpIsKeptWholeUnderAnyName) {
    const std::string name = "Robert'); DROP TABLE set_ups; -- 日本/..";
    MatchSetup setup =
        matchOf(setupOf(Ruleset::Modern, "TIO", "LL..######"), {"physics:free"}, PlayerKind::Person);
    setup.game.held = 'S';
    setup.game.rules.falls = false;
    store.keep(name, matchOf(setupOf(Ruleset::Classic), {"grid"}, PlayerKind::Person));
    store.keep(name, setup);
    store.keep("", setup);
    EXPECT_THAT(store.setUps(), ElementsAre(Field(&PracticeStore::Entry::name, name)));
    const MatchSetup kept = store.setUp(name).value();
    EXPECT_EQ(GridPlayer(kept.game).game.checksum(), GridPlayer(setup.game).game.checksum());
    EXPECT_FALSE(kept.game.rules.falls);
    EXPECT_EQ(nameOf(kept.sides[0].board), "physics:free");
    store.remove(name);
    EXPECT_FALSE(store.setUp(name));
}

TEST_F(Practice, ADamagedFileIsSetAside) {
    folder.write("practice.db", std::string(4096, 'x'));
    store.pass("mini");
    EXPECT_THAT(store.passedDrills(), ElementsAre("mini"));
    EXPECT_THAT(notice, testing::HasSubstr("set aside as practice.db.damaged"));
}

TEST_F(Practice, VersionOneOpens) {
    std::filesystem::copy_file(dataFile("practice-v1.db"), folder / "practice.db");
    EXPECT_THAT(store.passedDrills(), ElementsAre("t-spin-double"));
    EXPECT_THAT(GridPlayer(store.setUp("Slot").value().game).rows(),
                ElementsAre("####......", "###...####", "####.#####"));
}

TEST(Standings, AreTheBestTheMeansAndTheSums) {
    std::vector<GameRecord> games;
    for (const int ticks : {300, 100, 200, 100})
        games.push_back({.category = {"grid", "modern", "sprint"},
                         .player = "person",
                         .lines = 40,
                         .pieces = 100,
                         .ticks = ticks,
                         .id = 9 - std::ssize(games)});
    EXPECT_THAT(topOf(games, 3),
                ElementsAre(Field(&GameRecord::id, 6), Field(&GameRecord::id, 8), Field(&GameRecord::id, 7)));
    EXPECT_EQ(averageOf(games, 2).value().ticks, 200);
    EXPECT_EQ(averageOf(games, 4).value().ticks, 175);
    EXPECT_FALSE(averageOf(games, 5));
    games[0].player = "bot";
    games[1].category.board = "versus";
    const Totals totals = totalsOf(games);
    EXPECT_EQ(std::tuple(totals.games, totals.ticks, totals.pieces, totals.rows),
              std::tuple(3, 400, 300, 80));
}

TEST(PressedKeys, AreLitWhileHeldAndJustAfterATap) {
    const std::vector<RecordedInput> inputs{{10, 0, Input::press(Action::Left)},
                                            {12, 0, Input::press(Action::Right)},
                                            {12, 0, Input::release(Action::Right)},
                                            {13, 1, Input::release(Action::Left)},
                                            {50, 0, Input::release(Action::Left)}};
    std::vector<unsigned long> lit;
    for (const int tick : {10, 11, 14, 30, 51})
        lit.push_back(keysPressedAt(inputs, 0, tick).to_ulong());
    EXPECT_THAT(lit, ElementsAre(0, 1, 3, 1, 0));
}

} // namespace
} // namespace tumblegrid::blocks
