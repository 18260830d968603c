#include "libgrid/report/study_conclusion.hpp"

#include "libgrid/report/study_report.hpp"
#include "libpuzzle/base/random.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <array>
#include <string>
#include <tuple>

namespace tumblegrid::conclusions {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A study of made-up games. Each figure is drawn from `spread` values, and the right side's is then moved by
/// up to `effect`, by the same amount in every game.
Study drawnStudy(Random& random, int games, int spread, int effect) {
    Study study{.gamesAsked = games};
    study.setup.sides = {{parseBoardChoice("grid")}, {parseBoardChoice("physics:free")}};
    std::array<int, 7> shifts{};
    for (int& shift : shifts)
        shift = random.below(2 * effect + 1) - effect;
    study.pairs.resize(static_cast<std::size_t>(games));
    for (Study::Pair& pair : study.pairs)
        for (const int side : {0, 1}) {
            const auto figure = [&](std::size_t which) {
                return 50 + random.below(spread) + side * shifts[which];
            };
            Tally& tally = pair.sides[side].outcome.snapshot.tally;
            tally.lines = figure(0);
            tally.score = figure(1);
            tally.pieces = figure(2);
            tally.ticks = ticksPerSecond * figure(3);
            tally.chains = figure(4);
            pair.sides[side].meanGaps = figure(5);
            pair.sides[side].meanHeight = figure(6);
        }
    return study;
}

/// Twelve games that differ only in the right side's rows.
Study withMoreRows(int rows) {
    Random random(1, Stream{});
    Study study = drawnStudy(random, 12, 1, 0);
    for (Study::Pair& pair : study.pairs)
        pair.sides[1].outcome.snapshot.tally.lines += rows;
    return study;
}

TEST(Conclusion, ClaimsNothingThatLiesWithinItsMargin) {
    constexpr std::array wordsOfMeasure{std::tuple("lines", "fewer rows", "more rows"),
                                        std::tuple("score", "was lower", "was higher"),
                                        std::tuple("pieces", "were shorter", "were longer"),
                                        std::tuple("mean_gaps", "fewer gaps", "more gaps"),
                                        std::tuple("mean_height", "stood lower", "stood higher"),
                                        std::tuple("chains", "Fewer chains", "More chains"),
                                        std::tuple("pace", "was slower", "was faster")};
    Random random(7, Stream{});
    std::array<int, wordsOfMeasure.size()> claimed{};
    for (int trial = 0; trial < 400; ++trial) {
        const int games = 2 + random.below(14);
        const int spread = 1 + random.below(12);
        const Study study = drawnStudy(random, games, spread, random.below(6));
        const std::string conclusion = conclusionOf(study);
        for (std::size_t index = 0; index < wordsOfMeasure.size(); ++index) {
            const auto [key, less, more] = wordsOfMeasure[index];
            const PairedDifference found =
                compared(study, *std::ranges::find(measure::inStudy, key, &Measure::key));
            const bool saysLess = conclusion.find(less) != std::string::npos;
            const bool saysMore = conclusion.find(more) != std::string::npos;
            EXPECT_TRUE(!saysLess || found.difference + found.margin.value() < 0) << conclusion;
            EXPECT_TRUE(!saysMore || found.difference - found.margin.value() > 0) << conclusion;
            claimed[index] += saysLess || saysMore ? 1 : 0;
        }
    }
    EXPECT_THAT(claimed, testing::Each(testing::Gt(0)));
}

TEST(Conclusion, BoardsThatAreAlikeAreToldApartInUnderOneStudyInTwenty) {
    constexpr int trials = 1000;
    Random random(8, Stream{});
    int falseClaims = 0;
    for (int trial = 0; trial < trials; ++trial) {
        const int games = fewestClearPairs + random.below(10);
        const Study study = drawnStudy(random, games, 2 + random.below(20), 0);
        falseClaims += conclusionOf(study).find("no clear difference") == std::string::npos ? 1 : 0;
    }
    EXPECT_LT(falseClaims, trials / 20);
}

TEST(Conclusion, SaysWhatPhysicsDidOnWhicheverSideItIs) {
    Study study = withMoreRows(-20);
    EXPECT_EQ(conclusionOf(study),
              "With free physics fewer rows were cleared: 30.00 a game, against 50.00 with the grid.");
    EXPECT_EQ(studyJson(study)["conclusion"], conclusionOf(study));
    EXPECT_THAT(studyText(study), HasSubstr("With free physics fewer rows"));
    std::swap(study.setup.sides[0], study.setup.sides[1]);
    EXPECT_THAT(conclusionOf(study), HasSubstr("With free physics more rows were cleared: 50.00 a game"));
}

TEST(Conclusion, AFewGamesProveNothingEvenIfTheyAllAgree) {
    for (int games = 0; games < fewestClearPairs; ++games) {
        Study study = withMoreRows(20);
        study.pairs.resize(static_cast<std::size_t>(games));
        EXPECT_THAT(conclusionOf(study), HasSubstr("too few")) << games;
        EXPECT_FALSE(compared(study, measure::rows).clear) << games;
    }
}

TEST(Conclusion, OwnsUpToHavingBeenStopped) {
    Study study = withMoreRows(20);
    study.gamesAsked = 100;
    EXPECT_THAT(conclusionOf(study),
                testing::AllOf(HasSubstr("more rows"), HasSubstr("after 12 of 100 pairs")));
}

TEST(Conclusion, DoesNotBlameABoardForThePaceOfABotsLevel) {
    Study study = withMoreRows(0);
    for (Study::Pair& pair : study.pairs)
        pair.sides[1].outcome.snapshot.tally.ticks *= 2;
    EXPECT_THAT(conclusionOf(study), HasSubstr("slower"));
    study.setup.sides[1].bot.level = 5;
    EXPECT_THAT(conclusionOf(study), HasSubstr("no clear difference"));
}

TEST(Conclusion, ARaceIsJudgedByItsTimeOnlyIfEveryGameWasFinished) {
    Study study = withMoreRows(1);
    study.setup.game.goal = Goal::Sprint;
    for (Study::Pair& pair : study.pairs) {
        pair.sides[1].outcome.snapshot.tally.ticks /= 2;
        for (Study::Played& game : pair.sides)
            game.outcome.snapshot.ending = Ending::Goal;
    }
    EXPECT_THAT(conclusionOf(study), HasSubstr("sooner: in 25.00 seconds"));
    study.pairs[3].sides[1].outcome.snapshot.ending = Ending::ToppedOut;
    EXPECT_THAT(conclusionOf(study), Not(HasSubstr("sooner")));
}

} // namespace
} // namespace tumblegrid::conclusions
