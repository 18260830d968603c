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

} // namespace
} // namespace tumblegrid
