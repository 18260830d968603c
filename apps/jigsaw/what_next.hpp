#pragma once

#include "apps/jigsaw/shelf/jigsaw_file.hpp"
#include "apps/jigsaw/shelf/solve_times.hpp"
#include "apps/platform/system/dates.hpp"
#include "libpuzzle/base/calendar.hpp"

#include <cstdint>
#include <set>
#include <span>
#include <string>

// What the game suggests: the puzzle of the day, and the picture that follows a solved one.

namespace tumblegrid::jigsaw {

struct Suggestion {
    std::string picture; ///< A built-in one.
    int pieces = 0;
    CutStyle cut = CutStyle::Classic;
};

/// Returns the day's puzzle, which is the same for everyone and in every release.
Suggestion dailyPuzzle(Day day);

/// Returns the days whose puzzle was solved on that day or, to allow for midnight, on the next.
std::set<Day> daysSolved(std::span<const SolvedTime> times);

/// Returns the most pieces in which a picture has been solved, or 0. `picture` is as in JigsawSetup.
int largestSolved(std::span<const SolvedTime> times, const std::string& picture);

/// Returns the next built-in picture that is still to be solved, in a few more pieces than `count`.
Suggestion nextAfter(const JigsawSetup& solved, int count, std::span<const SolvedTime> times);

} // namespace tumblegrid::jigsaw
