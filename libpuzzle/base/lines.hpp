#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace tumblegrid::inline puzzle {

/// A line of a file that is not blank, without the spaces around it.
struct Line {
    std::string_view source; ///< The file's name.
    int number = 0;
    std::string_view text;

    /// Throws InputError as "file:line: cause".
    [[noreturn]] void refuse(std::string_view cause) const;
};

/// Splits decoded text into lines, cuts off any comment that starts with one of `commentMarks`, and returns
/// the lines that are not blank.
std::vector<Line> linesOf(std::string_view text, std::string_view source, std::string_view commentMarks = {});

std::string_view trimmed(std::string_view text);
std::vector<std::string_view> wordsOf(std::string_view text, std::string_view separators = " \t");

/// These change ASCII letters only.
std::string lowerCase(std::string_view text);
std::string upperCase(std::string_view text);

/// A user's text in quotes for a message: cut short if long, with control characters made harmless.
std::string inQuotes(std::string_view text);

/// Formats a time as "1:05", "1:05.25" or "2:01:05".
std::string formatDuration(double seconds, bool hundredths = false);

/// Formats a number with commas, as "12,500".
std::string formatCount(std::int64_t count);

/// Parses a number. Returns nothing unless the whole text is one number that the type can hold. For an
/// integer, a base may be given.
template <class Number, class... Base>
std::optional<Number> toNumber(std::string_view text, Base... base) {
    Number number{};
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number, base...);
    return error == std::errc{} && stop == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

} // namespace tumblegrid::inline puzzle
