#include "apps/blocks/setup/boards.hpp"
#include "libgrid/practice/drill_checker.hpp"
#include "libgrid/practice/solver.hpp"
#include "libphysics/backends/backends.hpp"

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace tumblegrid {
namespace {

using Grade = DrillChecker::Grade;

Grade gradeOf(const Drill& drill) {
    Match match = solutionOf(drill, blocks::makeBoard);
    DrillChecker checker(drill.aim);
    while (checker.grade() == Grade::Open && match.ticks() < 60 * ticksPerSecond) {
        match.takeEvents();
        match.tick();
        checker.watch(match.game(), match.takeEvents());
    }
    return checker.grade();
}

Grade gradeOf(std::string_view name, const std::string& keys) {
    Drill drill = *std::ranges::find(allDrills(), name, &Drill::name);
    drill.solution = keys;
    return gradeOf(drill);
}

/// Each of the grid's once, and each of a physics board's on every engine.
std::vector<Drill> everyWay() {
    std::vector<Drill> drills;
    for (Drill drill : allDrills()) {
        BoardChoice& board = drill.setup.sides.front().board;
        if (!board.isPhysics()) {
            drills.push_back(drill);
            continue;
        }
        for (const physics::Backend& backend : physics::makeBackends().dynamic()) {
            board.backend = backend.name;
            drills.push_back(drill);
        }
    }
    return drills;
}

TEST(Drills, FitTheirPageAndHaveNamesOfTheirOwn) {
    std::set<std::string> names;
    std::map<std::string, int> groups;
    for (const Drill& drill : allDrills()) {
        EXPECT_TRUE(names.insert(drill.name).second) << drill.name;
        EXPECT_LE(++groups[drill.group], 8) << drill.group;
    }
    EXPECT_GE(names.size(), 30U);
}

TEST(Drills, EverySolutionPasses) {
    for (const Drill& drill : everyWay())
        EXPECT_EQ(gradeOf(drill), Grade::Passed)
            << drill.name << " " << nameOf(drill.setup.sides.front().board);
}

TEST(Drills, NoneIsPassedByDroppingEachPieceWhereItAppears) {
    for (Drill drill : everyWay()) {
        drill.solution = "hard hard hard hard hard hard hard hard";
        EXPECT_THAT(gradeOf(drill), testing::AnyOf(Grade::OffShape, Grade::OutOfPieces)) << drill.name;
    }
}

TEST(Drills, AFailureHasItsReason) {
    EXPECT_EQ(gradeOf("squares", "left left left left hard"), Grade::WastedKey);
    EXPECT_EQ(gradeOf("squares", "left hard"), Grade::OffShape);
    EXPECT_EQ(gradeOf("t-spin-double", "cw hard"), Grade::OutOfPieces) << "a row goes, but by no spin";
    EXPECT_EQ(gradeOf("t-spin-double", "cw soft+ cw"), Grade::Open) << "it waits for the hard drop";
}

} // namespace
} // namespace tumblegrid
