// What each version of the rules changed, on every board that it bears on.

#include "apps/blocks/setup/boards.hpp"
#include "libgrid/board/block_files.hpp"
#include "tests/support/grid/grid_player.hpp"

#include <gtest/gtest.h>

namespace tumblegrid {
namespace {

Cell whereASlideEnds(std::string_view board, double repeat, int rulesVersion) {
    MatchSetup setup =
        matchOf(setupOf(Ruleset::Modern, "OO", "#######..####\n#.#####..####"), {board}, PlayerKind::Script);
    setup.game.handling = {.delay = 6, .repeat = repeat, .softDropFactor = Handling::instantDrop};
    setup.game.rulesVersion = rulesVersion;
    setup.sides[0].script = parseScript("0 press soft\n12 press right", "script");
    Match match(setup, blocks::makeBoard);
    pass(match, 38);
    const Piece piece = match.game().board().piece().value();
    return std::ranges::min(cellsAt(*findShape(setup.game.shapes, 'O'), piece.placement));
}

TEST(RulesVersionTwo, APieceThatDropsAtOnceFallsIntoTheFirstGapAtAnyRepeatRate) {
    for (const std::string_view board : {"grid", "physics"}) {
        for (const int repeat : {0, 1, 2, 4})
            EXPECT_EQ(whereASlideEnds(board, repeat, 2), (Cell{7, 0})) << board << " at " << repeat;
        EXPECT_EQ(whereASlideEnds(board, 0, 1), (Cell{11, 2})) << board;
    }
}

TEST(RulesVersionTwo, ADigIsNotWonWhileAnyGarbageIsLeft) {
    for (const std::string_view board : {"grid", "physics:snap", "physics:free"})
        for (const int version : {1, 2}) {
            MatchSetup setup =
                matchOf(setupOf(Ruleset::Modern, "O", "#........."), {board}, PlayerKind::Person);
            setup.game.goal = Goal::Dig;
            setup.game.rulesVersion = version;
            EXPECT_EQ(Match(setup, blocks::makeBoard).over(), version == 1 && board == "physics:free")
                << board;
        }
}

TEST(RulesVersionTwo, ASprintsGravityIsConstant) {
    for (const int version : {1, 2}) {
        MatchSetup setup = matchOf(setupOf(Ruleset::Modern, "O", ""), {"grid"}, PlayerKind::Person);
        setup.game.goal = Goal::Sprint;
        setup.game.start.lines = 30;
        setup.game.rulesVersion = version;
        EXPECT_EQ(Match(setup, blocks::makeBoard).game().situation().fallSpeed,
                  setup.game.rules.fallSpeed(version == 1 ? 4 : 1));
    }
}

TEST(RulesVersionThree, ASnapPileCarriesWeightWhereverThingsTumble) {
    for (const int version : {2, 3}) {
        MatchSetup setup =
            matchOf(setupOf(Ruleset::Classic, "OIOO", ""), {"physics:snap"}, PlayerKind::Script);
        setup.game.rulesVersion = version;
        setup.game.maxPieces = 4;
        setup.sides[0].script = parseScript("0 tap hard\n60 tap hard\n120 tap right\n121 tap hard\n"
                                            "180 tap right\n181 tap right\n182 tap hard",
                                            "script");
        Match match(setup, blocks::makeBoard);
        playToEnd(match);
        const bool topples = version == 3 && blocks::tumblesOn(setup.sides[0].board);
        EXPECT_EQ(match.outcome()[0].snapshot.board.occupancy.stackHeight() < 7, topples) << version;
    }
}

} // namespace
} // namespace tumblegrid
