#pragma once

#include "libpuzzle/base/calendar.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace tumblegrid::inline platform {

/// Formats a time in seconds since 1970, in the user's time zone, by a pattern such as "%Y-%m-%d".
std::string localDate(std::int64_t seconds, const char* pattern);

/// The inverse of localDate(). Only the start of the text needs to match the pattern.
std::optional<std::int64_t> parseLocalDate(const std::string& text, const char* pattern);

/// The date in the user's time zone, at so many seconds since 1970.
Day localDayOf(std::int64_t seconds);
Day today();

} // namespace tumblegrid::inline platform
