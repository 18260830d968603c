#include "apps/platform/system/dates.hpp"

#include <glib.h>

#include <algorithm>
#include <ctime>
#include <iomanip>
#include <sstream>

namespace tumblegrid::inline platform {

std::string localDate(std::int64_t seconds, const char* pattern) {
    constexpr std::int64_t latest = 250'000'000'000; // GLib's calendar ends with the year 9999.
    g_autoptr(GDateTime) local =
        g_date_time_new_from_unix_local(std::clamp<std::int64_t>(seconds, 0, latest));
    g_autofree char* text = g_date_time_format(local, pattern);
    return text;
}

std::optional<std::int64_t> parseLocalDate(const std::string& text, const char* pattern) {
    std::tm date{.tm_isdst = -1};
    if (!(std::istringstream(text) >> std::get_time(&date, pattern)))
        return std::nullopt;
    return std::mktime(&date);
}

Day localDayOf(std::int64_t seconds) {
    return parseDay(localDate(seconds, "%Y-%m-%d")).value_or(Day());
}

Day today() {
    return localDayOf(std::time(nullptr));
}

} // namespace tumblegrid::inline platform
