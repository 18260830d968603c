// Short forms of tests/benchmarks/strength.cpp.

#include "libgrid/board/block_files.hpp"
#include "tests/support/grid/grid_player.hpp"

#include <gtest/gtest.h>

namespace tumblegrid {
namespace {

Snapshot botPlays(GameSetup setup, Goal goal, int maxPieces, std::uint64_t seed = 1) {
    setup.goal = goal;
    setup.seed = seed;
    setup.maxPieces = maxPieces;
    Match match(matchOf(setup, {"grid"}, PlayerKind::Bot), makeTestBoard);
    playToEnd(match);
    return match.outcome()[0].snapshot;
}

TEST(Bot, LastsInPracticeAtAWatchablePace) {
    for (const Ruleset ruleset : {Ruleset::Classic, Ruleset::Modern})
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            const Snapshot end = botPlays(setupOf(ruleset), Goal::Practice, 400, seed);
            EXPECT_EQ(end.ending, Ending::Limit);
            EXPECT_LT(end.board.occupancy.stackHeight(), 9);
            EXPECT_GT(end.tally.piecesPerSecond(), 1);
            EXPECT_LT(end.tally.piecesPerSecond(), 3.5);
        }
}

TEST(Bot, SprintsInAtMost105Pieces) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed)
        EXPECT_EQ(botPlays(setupOf(Ruleset::Modern), Goal::Sprint, 105, seed).ending, Ending::Goal) << seed;
}

TEST(Bot, DigsAndFinishesUltraAndMarathon) {
    EXPECT_EQ(botPlays(setupOf(Ruleset::Modern), Goal::Dig, 45).ending, Ending::Goal);
    EXPECT_EQ(botPlays(setupOf(Ruleset::Classic), Goal::Dig, 130).ending, Ending::Goal);
    EXPECT_EQ(botPlays(setupOf(Ruleset::Modern), Goal::Ultra, 2000).ending, Ending::Goal);
    EXPECT_EQ(botPlays(setupOf(Ruleset::Modern), Goal::Marathon, 390).ending, Ending::Goal);
}

TEST(Bot, CopesWithTopSpeed) {
    for (const Ruleset ruleset : {Ruleset::Classic, Ruleset::Modern}) {
        GameSetup setup = setupOf(ruleset);
        setup.rules.marathonRows = 0;
        setup.start.lines = 600;
        EXPECT_EQ(botPlays(setup, Goal::Marathon, 400).ending, Ending::Limit);
    }
}

TEST(Bot, PlaysOddWidthsAndOwnShapes) {
    for (const int width : {7, 13, 32}) {
        GameSetup setup = setupOf(Ruleset::Modern);
        setup.rules.width = width;
        EXPECT_GT(botPlays(setup, Goal::Practice, 200).tally.lines, 800 / width - 6) << width;
    }
    GameSetup own = setupOf(Ruleset::Classic);
    own.shapes = parseShapes("A\n11\n10\nD\n10\n00\nU\n101\n111\n000\nY\n0100\n1111\n0000\n0000", "own");
    const Snapshot end = botPlays(own, Goal::Practice, 300);
    EXPECT_EQ(end.ending, Ending::Limit);
    EXPECT_LT(end.board.occupancy.stackHeight(), 8);
}

TEST(Bot, TucksUnderAnOverhangWhateverTheSoftDrop) {
    for (const int factor : {0, 20, Handling::instantDrop}) {
        GameSetup setup = setupOf(Ruleset::Modern, "OOOOOO", "##........\n....######\n....######");
        setup.handling.softDropFactor = factor;
        setup.start.lines = 40 - 2;
        EXPECT_EQ(botPlays(setup, Goal::Sprint, 2).ending, Ending::Goal) << factor;
    }
}

} // namespace
} // namespace tumblegrid
