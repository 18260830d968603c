#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tumblegrid::inline ui {

/// Formats a time as "1:05", "1:05.25" or "2:01:05".
std::string formatDuration(double seconds, bool hundredths = false);

/// Formats a number with commas, as "12,500".
std::string formatCount(std::int64_t count);

/// Returns the text with its first letter as a capital.
std::string capitalised(std::string_view text);

} // namespace tumblegrid::inline ui
