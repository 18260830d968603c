#pragma once

#include <cstdint>
#include <string>

namespace tumblegrid::inline platform {

/// A time in seconds since 1970, in the user's time zone, by a pattern such as "%Y-%m-%d".
std::string localDate(std::int64_t seconds, const char* pattern);

} // namespace tumblegrid::inline platform
