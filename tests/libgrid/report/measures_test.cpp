#include "libgrid/report/measures.hpp"
#include "libpuzzle/base/chart.hpp"

#include <gmock/gmock.h>

namespace tumblegrid {
namespace {

std::vector<std::string> shownOnResults(const Snapshot& last) {
    std::vector<std::string> shown;
    for (const Figure& figure : figuresOf(measure::onResults, {last}))
        shown.push_back(figure.label + " " + figure.value);
    return shown;
}

TEST(Measures, ResultsShowTheFiguresThatApplyToTheBoard) {
    Snapshot last{.tally = {.ticks = 4815, .pieces = 100, .lines = 36, .score = 12'500, .keys = 325}};
    EXPECT_THAT(shownOnResults(last), testing::ElementsAre("Score 12,500", "Time 1:20.25", "Rows 36",
                                                           "Pieces 100", "Pieces/s 1.25", "Keys/piece 3.25"));
    last.board.tower = {.lives = 2, .reached = 17};
    EXPECT_THAT(shownOnResults(last), testing::ElementsAre("Reached 17", "Time 1:20.25", "Lives 2",
                                                           "Pieces 100", "Pieces/s 1.25", "Keys/piece 3.25"));
}

TEST(ChartAxis, TakesTheFinestRoundStepThatReachesTheValue) {
    EXPECT_EQ(ChartAxis::reaching(15, 3).step, 5);
    EXPECT_EQ(ChartAxis::reaching(16, 3).top(), 20);
    EXPECT_EQ(ChartAxis::reaching(2, 5).step, 0.5);
    EXPECT_EQ(ChartAxis::reaching(2, 5, 1).step, 1);
    EXPECT_EQ(ChartAxis::reaching(0, 4).top(), 1);
}

} // namespace
} // namespace tumblegrid
