#pragma once

#include "libpuzzle/base/value_spec.hpp"

#include <chrono>
#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace tumblegrid::inline puzzle {

using Day = std::chrono::sys_days;

/// Reads YYYY-MM-DD. Empty if the text is not a date of that form from 1970 on.
std::optional<Day> parseDay(std::string_view text);
/// Like parseDay(), but throws InputError.
Day checkedDay(std::string_view text);
std::string formatDay(Day day);

/// Counts the days in a row that are done, up to today or, if today is not done yet, up to yesterday.
int streakOf(const std::set<Day>& done, Day today);

/// Whether a day's game that was played on `played` counts towards a streak: on that day or, to allow for
/// midnight, on the next.
inline bool playedInTime(Day day, Day played) {
    return played >= day && played <= day + std::chrono::days(1);
}

/// The values of --daily: a date, or "today", which may be left out.
ValueSpec dailyValues();

} // namespace tumblegrid::inline puzzle
