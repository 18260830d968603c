#include "libpuzzle/base/calendar.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/translate.hpp"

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

Day checkedDay(std::string_view text) {
    if (const std::optional<Day> day = parseDay(text))
        return *day;
    throw InputError(tr("{} is not a date such as 2027-01-31", inQuotes(text)));
}

ValueSpec dailyValues() {
    const auto spelling = [](std::string_view typed) -> std::string {
        return lowerCase(trimmed(typed)) == "today" ? "today" : formatDay(checkedDay(trimmed(typed)));
    };
    return {.kind = ValueSpec::Kind::Text, .placeholder = "[DATE]", .spelling = spelling, .implied = "today"};
}

} // namespace tumblegrid::inline puzzle
