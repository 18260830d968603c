#include "libpuzzle/base/calendar.hpp"

#include "libpuzzle/base/lines.hpp"

#include <fmt/format.h>

namespace tumblegrid::inline puzzle {

std::optional<Day> parseDay(std::string_view text) {
    using namespace std::chrono;
    if (text.size() != 10)
        return std::nullopt;
    const auto part = [&](std::size_t from, std::size_t length) {
        return toNumber<unsigned>(text.substr(from, length)).value_or(0);
    };
    const year_month_day date{year(static_cast<int>(part(0, 4))), month(part(5, 2)), day(part(8, 2))};
    return date.ok() && Day(date) >= Day() && formatDay(date) == text ? std::optional<Day>(date)
                                                                      : std::nullopt;
}

std::string formatDay(Day day) {
    const std::chrono::year_month_day date(day);
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

int streakOf(const std::set<Day>& done, Day today) {
    const Day last = done.contains(today) ? today : today - std::chrono::days(1);
    int streak = 0;
    while (done.contains(last - std::chrono::days(streak)))
        ++streak;
    return streak;
}

} // namespace tumblegrid::inline puzzle
