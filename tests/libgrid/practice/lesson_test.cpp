#include "apps/blocks/setup/boards.hpp"
#include "libgrid/match/playback.hpp"
#include "libgrid/practice/lesson_checker.hpp"
#include "libgrid/practice/solver.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "libphysics/backends/backends.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <iterator>
#include <string>
#include <vector>

namespace tumblegrid {
namespace {

using LessonGrade = LessonChecker::Grade;

/// Each lesson on each engine with dynamics, and one that compares engines on each pair of them.
std::vector<Lesson> lessonsEveryWay() {
    const std::vector<physics::Backend> engines = physics::makeBackends().dynamic();
    std::vector<Lesson> all;
    for (const physics::Backend& right : engines) {
        std::ranges::copy(lessonsOn(std::vector{right.name}), std::back_inserter(all));
        for (const physics::Backend& left : engines)
            for (const Lesson& lesson : lessonsOn(std::vector{right.name, left.name}))
                if (left.name != right.name && lesson.setup.sides[0].board.backend == left.name)
                    all.push_back(lesson);
    }
    return all;
}

std::string labelOf(const Lesson& lesson) {
    return lesson.name + " " + nameOf(lesson.setup.sides[0].board) + " " +
           nameOf(lesson.setup.sides[1].board);
}

LessonGrade playThrough(Match& match, const Lesson& lesson) {
    LessonChecker checker(lesson, blocks::makeBoard);
    match.takeEvents();
    while (checker.grade() == LessonGrade::Open && match.ticks() < 30 * ticksPerSecond) {
        match.tick();
        checker.watch(match, match.takeEvents());
    }
    return checker.grade();
}

TEST(Lessons, EachPartsForItsCauseOnEveryEngineAndReplays) {
    for (const Lesson& lesson : lessonsEveryWay()) {
        SCOPED_TRACE(labelOf(lesson));
        Match match = solutionOf(lesson, blocks::makeBoard);
        EXPECT_EQ(playThrough(match, lesson), LessonGrade::Shown);
        ASSERT_FALSE(match.partings().empty());
        EXPECT_EQ(textsOf(match.partings().front().cause).name, textsOf(lesson.cause).name);
        EXPECT_EQ(match.partings().front().piece, std::ssize(lesson.setup.game.queue));
        EXPECT_TRUE(
            verify(parseReplay(formatReplay(match.replay()), "lesson"), blocks::makeBoard).verified());
    }
}

TEST(Lessons, NothingPartsWhileThePlayerReads) {
    for (const Lesson& lesson : lessonsEveryWay()) {
        Match match(lesson.setup, blocks::makeBoard, {.keepsTrack = false});
        while (match.ticks() < 5 * ticksPerSecond)
            match.tick();
        EXPECT_TRUE(match.partings().empty()) << labelOf(lesson);
        EXPECT_EQ(match.game(1).tally().pieces, 0) << labelOf(lesson);
    }
}

TEST(Lessons, ClaimNothingIfAPieceMissesItsMarks) {
    for (const Lesson& lesson : lessonsEveryWay()) {
        Lesson astray = lesson;
        astray.solution = "left " + lesson.solution;
        if (lesson.solution.starts_with("left left left"))
            astray.solution = lesson.solution.substr(5);
        Match match = solutionOf(astray, blocks::makeBoard);
        EXPECT_EQ(playThrough(match, lesson), LessonGrade::OffGuide) << labelOf(lesson);
    }
}

TEST(Lessons, ClaimNothingIfBothBoardsAreTheSame) {
    for (Lesson lesson : lessonsEveryWay()) {
        lesson.setup.sides[0] = lesson.setup.sides[1];
        Match match = solutionOf(lesson, blocks::makeBoard);
        EXPECT_EQ(playThrough(match, lesson), LessonGrade::NotShown) << labelOf(lesson);
    }
}

TEST(Lessons, AreOfferedAsFarAsTheEnginesAllow) {
    using Engines = std::vector<std::string>;
    EXPECT_GE(lessonsOn(Engines{"one"}).size(), 8U);
    EXPECT_EQ(lessonsOn(Engines{"one"}).size() + 1, lessonNames().size());
    EXPECT_EQ(lessonsOn(Engines{"one", "two"}).size(), lessonNames().size());
    EXPECT_TRUE(lessonsOn({}).empty());
}

} // namespace
} // namespace tumblegrid
