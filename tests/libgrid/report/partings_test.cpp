#include "apps/blocks/setup/boards.hpp"
#include "libgrid/board/block_files.hpp"
#include "libgrid/board/pile_cells.hpp"
#include "libgrid/match/replay_player.hpp"
#include "libgrid/records/game_record.hpp"
#include "libgrid/replay/file/journal.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "libgrid/report/parting_report.hpp"
#include "libgrid/report/summary.hpp"
#include "libphysics/backends/backends.hpp"
#include "tests/support/grid/casual_player.hpp"
#include "tests/support/grid/grid_player.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <bit>
#include <memory>
#include <string>
#include <vector>

namespace tumblegrid {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

MatchSetup sharedKeysOn(std::string_view left, std::string_view right, const GameSetup& game) {
    MatchSetup setup = matchOf(game, {left, right}, PlayerKind::Person);
    setup.sharedKeys = true;
    for (Side& side : setup.sides)
        side.board.control = Steering::Steps;
    return setup;
}

/// Taps each key: < and > shift, x turns, ! drops and waits for the pile, and = makes the boards equal.
void tapAll(Match& match, std::string_view keys) {
    for (const char key : keys) {
        const auto action = static_cast<Action>(std::string_view("<>xzfv!hu=").find(key));
        match.apply(0, Input::press(action));
        match.apply(0, Input::release(action));
        pass(match, key == '!' ? 200 : 4);
    }
}

std::vector<std::string> namesOf(std::span<const Parting> partings) {
    std::vector<std::string> names;
    for (const Parting& parting : partings)
        names.push_back(fmt::format("{} {}", textsOf(parting.cause).name, parting.piece));
    return names;
}

Rows rowsOn(const Match& match, int side) {
    return match.outcome()[side].snapshot.board.occupancy.text();
}

constexpr std::string_view toppling = "!!>!>>!"; // With the queue OIOO.

std::vector<std::string> tumblingBoards() {
    std::vector<std::string> boards;
    const physics::BackendRegistry backends = physics::makeBackends();
    for (const physics::Backend& backend : backends.dynamic())
        for (const char* style : {"snap", "free"})
            boards.push_back(fmt::format("physics:{}:{}", style, backend.name));
    return boards;
}

class AgainstTheGrid : public testing::TestWithParam<std::string> {
protected:
    Match played(std::string_view queue, std::string_view keys, std::string_view field = {}) const {
        Match match(sharedKeysOn("grid", GetParam(), setupOf(Ruleset::Classic, queue, field)),
                    blocks::makeBoard);
        tapAll(match, keys);
        return match;
    }
};

TEST_P(AgainstTheGrid, AStackThatStandsNeverParts) {
    const Match match = played("OIO", "!!!");
    EXPECT_THAT(match.partings(), IsEmpty());
    EXPECT_FALSE(match.canEqualise());
}

TEST_P(AgainstTheGrid, AnOverhangTipsOnWhicheverSideHasThePhysics) {
    for (const int side : {0, 1}) {
        Match match(sharedKeysOn(side == 0 ? GetParam() : "grid", side == 0 ? "grid" : GetParam(),
                                 setupOf(Ruleset::Classic, "OIO")),
                    blocks::makeBoard);
        tapAll(match, "!>>!");
        ASSERT_THAT(namesOf(match.partings()), ElementsAre("tipped 2"));
        const Parting& parting = match.partings().front();
        EXPECT_EQ(parting.side, side);
        EXPECT_EQ(parting.cells, match.game(1 - side).history().back().cells);
        EXPECT_EQ(parting.bodies.size(), 1U);
    }
}

TEST_P(AgainstTheGrid, AnOverloadedPileTopplesOnce) {
    EXPECT_THAT(namesOf(played("OIOOO", toppling).partings()), ElementsAre("toppled 4"));
}

TEST_P(AgainstTheGrid, APieceThatOnlyLandsOnADifferentPileIsNoParting) {
    const Match match = played("OIOO", "!>>!>>>>!");
    ASSERT_NE(match.game(0).history().back().cells, match.game(1).history().back().cells);
    EXPECT_THAT(namesOf(match.partings()), ElementsAre("tipped 2"));
}

TEST_P(AgainstTheGrid, OnDifferentPilesAPieceIsMarkedWhereTheGridHasIt) {
    const Match match = played("OIOOIO", "!!>!>>!<<!");
    ASSERT_THAT(namesOf(match.partings()), ElementsAre("toppled 4", "tipped 5"));
    EXPECT_EQ(match.partings().back().cells, match.game(0).history().back().cells);
}

TEST_P(AgainstTheGrid, ADigBeginsApartOnlyIfItsGarbageDiffers) {
    GameSetup dig = setupOf(Ruleset::Classic, "O");
    dig.goal = Goal::Dig;
    const Match match(sharedKeysOn("grid", GetParam(), dig), blocks::makeBoard);
    const bool slices = match.game(1).board().traits().slices;
    EXPECT_EQ(rowsOn(match, 0) != rowsOn(match, 1), slices);
    EXPECT_EQ(namesOf(match.partings()), std::vector<std::string>(slices ? 1 : 0, "garbage 1"));
}

TEST_P(AgainstTheGrid, MadeEqualTheyStayEqualAndCanPartAgain) {
    Match match = played("OIOOOIO", toppling);
    ASSERT_NE(rowsOn(match, 0), rowsOn(match, 1));
    tapAll(match, "=");
    pass(match, 90);
    EXPECT_EQ(rowsOn(match, 0), rowsOn(match, 1));
    EXPECT_EQ(apartSince(match.partings(), match.ticks()), nullptr);
    tapAll(match, "<<<<<<!<<<<!");
    EXPECT_THAT(namesOf(match.partings()), ElementsAre("toppled 4", "tipped 6"));
    EXPECT_EQ(apartSince(match.partings(), match.ticks()), &match.partings().back());
}

INSTANTIATE_TEST_SUITE_P(Boards, AgainstTheGrid, testing::ValuesIn(tumblingBoards()), [](const auto& board) {
    std::string name = board.param;
    std::ranges::replace(name, ':', '_');
    return name;
});

std::vector<std::string> partingsAfter(std::string_view right, std::string_view queue, std::string_view keys,
                                       std::string_view field) {
    Match match(sharedKeysOn("grid", right, setupOf(Ruleset::Classic, queue, field)), blocks::makeBoard);
    tapAll(match, keys);
    return namesOf(match.partings());
}

TEST(Partings, ARowThatGoesBeforeItIsFullWasSliced) {
    EXPECT_THAT(partingsAfter("physics:free", "IO", "!", "###....##.\n"), ElementsAre("sliced 1"));
    EXPECT_THAT(partingsAfter("physics:free", "IO", "!", "###....###\n"), IsEmpty());
}

TEST(Partings, AFallAfterAClearIsAChainOnlyIfItFillsARow) {
    EXPECT_THAT(partingsAfter("physics:snap", "IO", "!", "#.........\n###....###\n.#########\n"),
                ElementsAre("chain 1"));
    EXPECT_THAT(partingsAfter("physics:snap", "IO", "!", "#.........\n###....###\n.########.\n"),
                ElementsAre("fell 1"));
}

TEST(Partings, APileThatGivesWayOneBodyAtATimeHasToppled) {
    MatchSetup setup = sharedKeysOn("grid", "physics:free", setupOf(Ruleset::Classic, ""));
    setup.game.seed = 207820539;
    setup.game.maxTicks = 450;
    for (Side& side : setup.sides)
        side.player = PlayerKind::Script;
    setup.sides[0].script =
        parseScript("40 tap hard\n90 tap left\n96 tap hard\n145 tap right\n151 tap right\n157 tap hard\n"
                    "210 tap cw\n216 tap hard\n290 tap hard\n",
                    "script");
    Match match(setup, blocks::makeBoard);
    playToEnd(match);
    EXPECT_THAT(namesOf(match.partings()), ElementsAre("tipped 3", "tipped 5", "toppled 5"));
}

TEST(Partings, WhatBothBoardsDoIsNoParting) {
    Match match(sharedKeysOn("physics:free", "physics:free", setupOf(Ruleset::Classic, "OIOOO")),
                blocks::makeBoard);
    tapAll(match, toppling);
    EXPECT_THAT(match.partings(), IsEmpty());
}

TEST(Partings, AKeyThatPushesFreelyIsNamed) {
    MatchSetup setup = sharedKeysOn("grid", "physics:free", setupOf(Ruleset::Classic, "OO"));
    setup.sides[1].board.control = Steering::Force;
    Match match(setup, blocks::makeBoard);
    match.apply(0, Input::press(Action::Left));
    pass(match, 28);
    match.apply(0, Input::release(Action::Left));
    tapAll(match, "!");
    EXPECT_THAT(namesOf(match.partings()), ElementsAre("pushed 1"));
}

/// Twenty seconds of someone who plays now and then.
Match casuallyPlayed(std::string_view right, std::uint64_t seed) {
    GameSetup game = setupOf(Ruleset::Classic);
    game.seed = seed;
    Players players;
    players.push_back(std::make_unique<CasualPlayer>(seed));
    Match match(sharedKeysOn("grid", right, game), blocks::makeBoard, std::move(players),
                {.keepsTrack = false});
    pass(match, 20 * ticksPerSecond);
    return match;
}

TEST(Partings, CasualPlayShowsPhysicsSoonAndRarelySlowsDown) {
    for (std::uint64_t seed = 101; seed <= 104; ++seed) {
        const Match match = casuallyPlayed("physics:free", seed);
        ASSERT_THAT(match.partings(), testing::Not(IsEmpty())) << seed;
        EXPECT_THAT(match.partings().front().cause,
                    testing::AnyOf(Cause::Tipped, Cause::Toppled, Cause::Sliced));
        EXPECT_LE(match.partings().front().piece, match.firstDivergentPiece().value_or(99)) << seed;
        int slowTicks = 0;
        for (int tick = 0; tick < match.ticks(); ++tick)
            slowTicks += slowMotionAt(match.partings(), tick) < 1 ? 1 : 0;
        EXPECT_GT(slowTicks, 0) << seed;
        EXPECT_LT(slowTicks, match.ticks() / 8) << seed;
    }
    EXPECT_THAT(casuallyPlayed("grid", 101).partings(), IsEmpty());
}

class MadeEqual : public testing::Test {
protected:
    MadeEqual() { tapAll(match, std::string(toppling) + "=<<<<<<!<<<<!"); }

    Match match{sharedKeysOn("grid", "physics:free", setupOf(Ruleset::Classic, "OIOOOIO")),
                blocks::makeBoard};
};

TEST_F(MadeEqual, TheReplayHoldsItAndThePartings) {
    ASSERT_THAT(namesOf(match.partings()), ElementsAre("toppled 4", "tipped 6"));
    const Replay replay = parseReplay(formatReplay(match.replay()), "replay");
    const VerifyResult verdict = verify(replay, blocks::makeBoard);
    EXPECT_TRUE(verdict.verified());
    EXPECT_EQ(verdict.outcome.front().partings, replay.partings);
    EXPECT_EQ(recordedOutcome(replay).front().partings, match.outcome().front().partings);
    EXPECT_EQ(ReplayPlayer(replay, blocks::makeBoard).partings().size(), 2U) << "before a tick is played";
    EXPECT_EQ(resume(replay, blocks::makeBoard).outcome().front().partings, replay.partings);
}

TEST_F(MadeEqual, TheSummaryAndTheResultsNameEachCause) {
    const auto partings = matchJson(match.setup(), match.outcome())["partings"];
    ASSERT_EQ(partings.size(), 2U);
    EXPECT_EQ(partings[1]["cause"], "tipped");
    EXPECT_EQ(partings[1]["piece"], 6);
    EXPECT_EQ(partings[1]["tick"], match.partings()[1].tick);
    EXPECT_THAT(verdictOn(match.outcome()), testing::StartsWith("Physics toppled the pile once."))
        << "of two causes that are as common, the first";
}

TEST(Equalising, BringsBackABoardThatToppedOutAndSetsNoRecord) {
    GameSetup game = setupOf(Ruleset::Classic, std::string(40, 'O'));
    game.rules.height = 8;
    Match match(sharedKeysOn("grid", "physics:free", game), blocks::makeBoard);
    while (!match.game(0).ending())
        tapAll(match, "!");
    ASSERT_EQ(match.partings().back().cause, Cause::Spared);
    tapAll(match, "=");
    EXPECT_TRUE(match.game(0).hasPiece() && match.game(1).hasPiece());
    EXPECT_EQ(match.game(0).tally(), match.game(1).tally());
    EXPECT_EQ(rowsOn(match, 0), rowsOn(match, 1));
    playToEnd(match);
    EXPECT_FALSE(GameRecord::of(match.setup(), match.outcome(), false).ranked());
}

TEST(Equalising, ASavedScriptKeepsTheKey) {
    MatchSetup setup = sharedKeysOn("grid", "physics:free", setupOf(Ruleset::Classic));
    setup.sides[0].player = PlayerKind::Script;
    setup.sides[0].script = parseScript("90 tap equal\n", "script");
    const Replay saved = Match(setup, blocks::makeBoard).savedGame();
    EXPECT_EQ(parseReplay(formatReplay(saved) + formatPlayers(saved.setup), "saved").setup.sides[0].script,
              setup.sides[0].script);
}

TEST(Equalising, APackedPileHasNoGapAndNoRowThatWouldClear) {
    Random random(1, Stream::Player);
    for (int trial = 0; trial < 50; ++trial) {
        BoardView view{.width = 10, .height = 20, .traits = {.rigidBodies = true}};
        for (int count = random.below(300); count > 0; --count)
            view.pile.push_back(Body::ofCell({random.below(10), random.below(20)}, 0));
        Occupancy packed(view.width);
        for (const Body& cell : packedPile(view, 0.8))
            packed.fill(Cell::holding(cell.pose.position));
        EXPECT_EQ(packed.gaps(), 0);
        EXPECT_LT(std::popcount(packed.row(0)), 8);
        EXPECT_LE(packed.stackHeight(), 14);
    }
}

} // namespace
} // namespace tumblegrid
