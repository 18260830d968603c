#include "libpuzzle/base/lines.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/translate.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <array>

namespace tumblegrid::inline puzzle {
namespace {

/// Text copied from web pages often contains no-break spaces.
constexpr std::string_view noBreakSpace = "\xC2\xA0";

} // namespace

void Line::refuse(std::string_view cause) const {
    throw InputError(tr("{}:{}: {}", source, number, cause));
}

std::vector<Line> linesOf(std::string_view text, std::string_view source, std::string_view commentMarks) {
    std::vector<Line> lines;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view whole = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), whole.size() + 1));
        const std::string_view content = trimmed(whole.substr(0, whole.find_first_of(commentMarks)));
        if (!content.empty())
            lines.push_back({source, number, content});
    }
    return lines;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view dosEndOfFile = "\x1A";
    constexpr std::array<std::string_view, 5> spaces{" ", "\t", "\n", noBreakSpace, dosEndOfFile};
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view space : spaces) {
            if (text.starts_with(space))
                text.remove_prefix(space.size());
            if (text.ends_with(space))
                text.remove_suffix(space.size());
        }
    }
    return text;
}

std::vector<std::string_view> wordsOf(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> words;
    const bool splitsAtSpaces = separators.find(' ') != std::string_view::npos;
    const auto separatorSize = [&](std::string_view rest) -> std::size_t {
        if (splitsAtSpaces && rest.starts_with(noBreakSpace))
            return noBreakSpace.size();
        return rest.empty() || separators.find(rest.front()) == std::string_view::npos ? 0 : 1;
    };
    while (!text.empty()) {
        std::size_t end = 0;
        while (end < text.size() && separatorSize(text.substr(end)) == 0)
            ++end;
        const std::string_view word = text.substr(0, end);
        text.remove_prefix(end + separatorSize(text.substr(end)));
        if (!trimmed(word).empty())
            words.push_back(trimmed(word));
    }
    return words;
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), g_ascii_tolower);
    return lower;
}

std::string upperCase(std::string_view text) {
    std::string upper(text);
    std::ranges::transform(upper, upper.begin(), g_ascii_toupper);
    return upper;
}

std::string inQuotes(std::string_view text) {
    constexpr std::size_t longest = 40;
    std::size_t end = std::min(text.size(), longest);
    while (end > 0 && end < text.size() && (text[end] & 0xC0) == 0x80) // Never cut inside a character.
        --end;
    std::string shown(text.substr(0, end));
    std::ranges::replace_if(shown, [](unsigned char letter) { return letter < ' '; }, '?');
    return fmt::format("'{}{}'", shown, end < text.size() ? "..." : "");
}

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

} // namespace tumblegrid::inline puzzle
