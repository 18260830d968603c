#include "libgrid/practice/variations.hpp"

#include "apps/blocks/setup/boards.hpp"
#include "libgrid/practice/drill_checker.hpp"
#include "libgrid/practice/fumen_drill.hpp"
#include "libgrid/practice/review.hpp"
#include "libgrid/practice/solver.hpp"
#include "libpuzzle/base/input_error.hpp"

#include <gmock/gmock.h>

#include <set>

namespace tumblegrid {
namespace {

DrillChecker::Grade verdictOf(const Drill& drill) {
    Match match = solutionOf(drill, blocks::makeBoard);
    DrillChecker checker(drill.aim);
    match.takeEvents();
    while (checker.grade() == DrillChecker::Grade::Open && match.ticks() < 90 * ticksPerSecond) {
        match.tick();
        if (const GameEvents events = match.takeEvents(); !events.events.empty())
            checker.watch(match.game(), events);
    }
    return checker.grade();
}

FumenPage pageDrawn(const std::vector<std::string>& rows) {
    FumenPage page;
    for (int y = 0; y < std::ssize(rows); ++y)
        page.cells.replace(FumenPage::indexOf({0, y}), FumenPage::width, rows[rows.size() - 1 - y]);
    return page;
}

TEST(Variations, EveryDealOfEveryDrillIsPassedByItsSolution) {
    Random random(11, Stream::Pieces);
    for (const Drill& drill : allDrills())
        for (int deal = 0; deal < 2 && !drill.setup.hasPhysics(); ++deal)
            EXPECT_EQ(verdictOf(variationOf(drill, random, blocks::makeBoard)), DrillChecker::Grade::Passed)
                << drill.name;
}

TEST(Variations, AnOpenerComesInManyOrdersAndMirrored) {
    const Drill& tki = *std::ranges::find(allDrills(), "tki", &Drill::name);
    Random random(5, Stream::Pieces);
    std::set<std::string> queues;
    std::set<bool> sides;
    for (int deal = 0; deal < 12; ++deal) {
        const Drill dealt = variationOf(tki, random, blocks::makeBoard);
        EXPECT_TRUE(std::ranges::is_permutation(dealt.setup.game.queue, tki.setup.game.queue));
        queues.insert(dealt.setup.game.queue);
        sides.insert(dealt.mirrored);
    }
    EXPECT_GE(queues.size(), 10U);
    EXPECT_EQ(sides.size(), 2U);
}

TEST(FumenDrill, PagesOfOnePieceEachAreOneDrillAndAMissEndsItAtOnce) {
    Drill drill = drillOf(parseFumen("v115@vhHRQJKpBTtBvsBUmBWoBFqBAAA"));
    EXPECT_EQ(drill.setup.game.queue, "ILOSZJT");
    EXPECT_EQ(verdictOf(drill), DrillChecker::Grade::Passed);
    drill.solution = "left hard";
    EXPECT_EQ(verdictOf(drill), DrillChecker::Grade::OffShape);
}

TEST(FumenDrill, APictureInColoursIsCutIntoPiecesAndItsTMustSpin) {
    const Drill drill =
        drillOf(std::array{pageDrawn({"___JJJ____", "L__ZZJS___", "LTTTZZSSOO", "LLTIIIISOO"})});
    ASSERT_EQ(drill.aim.blueprint->steps.size(), 7U);
    EXPECT_EQ(drill.aim.blueprint->steps.back().spin, Spin::Full);
    EXPECT_EQ(drill.aim.blueprint->steps.back().rows, 2);
    Random random(3, Stream::Pieces);
    for (int deal = 0; deal < 4; ++deal)
        EXPECT_EQ(verdictOf(variationOf(drill, random, blocks::makeBoard)), DrillChecker::Grade::Passed);
}

TEST(FumenDrill, APieceMayLieAcrossARowThatIsClearedFirst) {
    const Drill drill = drillOf(std::array{pageDrawn({"XXXXXXXXOO", "XXXXXXIIII", "XXXXXXXXOO"})});
    EXPECT_EQ(drill.setup.game.queue, "IO");
    EXPECT_EQ(verdictOf(drill), DrillChecker::Grade::Passed);
}

TEST(FumenDrill, APageWithNothingToPlayIsRefused) {
    for (const std::vector<std::string>& rows :
         {std::vector<std::string>{}, {"XXXX______"}, {"III_______"}, {"IIII______", "__________"}})
        EXPECT_THROW(drillOf(std::array{pageDrawn(rows)}), InputError);
}

TEST(FinesseDrills, TheKeysShownPassAndOnePressMoreDoesNot) {
    Random random(2, Stream::Pieces);
    for (int piece = 0; piece < 60; ++piece) {
        Drill drill = finesseDrill(random);
        EXPECT_EQ(verdictOf(drill), DrillChecker::Grade::Passed) << drill.solution;
        drill.solution.insert(0, "left right ");
        EXPECT_EQ(verdictOf(drill), DrillChecker::Grade::WastedKey) << drill.solution;
    }
}

TEST(Mistake, SaysWhenTheHoldMadeTheDifference) {
    Mistake mistake{.played = {false, 'S'}, .better = {true, 'I'}, .reasons = {"Why."}};
    EXPECT_EQ(mistake.explanation(), "A hold was better, for the I. Why.");
    std::swap(mistake.played, mistake.better);
    EXPECT_EQ(mistake.explanation(), "The S was better played than held. Why.");
}

} // namespace
} // namespace tumblegrid
