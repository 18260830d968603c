#include "apps/ui/widgets/formatting.hpp"

#include "libpuzzle/base/lines.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tumblegrid::inline ui {

std::string formatDuration(double seconds, bool hundredths) {
    const auto parts = static_cast<std::int64_t>(std::max(seconds, 0.0) * 100 + 1e-6);
    const std::int64_t whole = parts / 100;
    const std::string text = whole >= 3600
                                 ? fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60)
                                 : fmt::format("{}:{:02}", whole / 60, whole % 60);
    return hundredths ? fmt::format("{}.{:02}", text, parts % 100) : text;
}

std::string formatCount(std::int64_t count) {
    std::string digits = std::to_string(count);
    for (auto place = std::ssize(digits) - 3; place > (count < 0 ? 1 : 0); place -= 3)
        digits.insert(place, ",");
    return digits;
}

std::string capitalised(std::string_view text) {
    return text.empty() ? "" : upperCase(text.substr(0, 1)) + std::string(text.substr(1));
}

} // namespace tumblegrid::inline ui
