#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace tumblegrid::inline platform {

/// A time in seconds since 1970, in the user's time zone, by a pattern such as "%Y-%m-%d".
std::string localDate(std::int64_t seconds, const char* pattern);

/// The reverse, for a text that begins with the pattern.
std::optional<std::int64_t> parseLocalDate(const std::string& text, const char* pattern);

} // namespace tumblegrid::inline platform
