#pragma once

#include <chrono>
#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace tumblegrid::inline puzzle {

using Day = std::chrono::sys_days;

/// Reads YYYY-MM-DD. Empty if the text is not a date of that form from 1970 on.
std::optional<Day> parseDay(std::string_view text);
std::string formatDay(Day day);

/// Counts the days in a row that are done, up to today or, if today is not done yet, up to yesterday.
int streakOf(const std::set<Day>& done, Day today);

} // namespace tumblegrid::inline puzzle
