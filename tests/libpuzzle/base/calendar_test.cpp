#include "libpuzzle/base/calendar.hpp"

#include <gtest/gtest.h>

namespace tumblegrid {
namespace {

TEST(Calendar, ReadsOnlyRealDatesAndWritesThemBack) {
    for (const char* date : {"1970-01-01", "2028-02-29", "9999-12-31"})
        EXPECT_EQ(formatDay(parseDay(date).value()), date);
    for (const char* text : {"", "2027-02-29", "2027-13-01", "2027-1-4", "2027/01/04", "1969-12-31",
                             "+027-01-04", "2027-01-04 "})
        EXPECT_FALSE(parseDay(text)) << text;
}

TEST(Calendar, AStreakLastsUntilADayIsMissed) {
    const auto day = [](const char* date) { return parseDay(date).value(); };
    const std::set done{day("2026-12-28"), day("2026-12-30"), day("2026-12-31"), day("2027-01-01")};
    EXPECT_EQ(streakOf(done, day("2027-01-01")), 3);
    EXPECT_EQ(streakOf(done, day("2027-01-02")), 3) << "today can still be played";
    EXPECT_EQ(streakOf(done, day("2027-01-03")), 0);
}

} // namespace
} // namespace tumblegrid
