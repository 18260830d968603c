#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace tumblegrid::inline puzzle {

/// The bytes of a file. Throws InputError, naming the file and the cause, if it cannot be read or is
/// over `maxBytes`; no more than that is ever read.
std::string readBytes(const std::filesystem::path& file, std::size_t maxBytes);

/// Converts text as editors save it (UTF-8 or UTF-16, with any line ends) to UTF-8 with '\n' line ends. An
/// invalid byte becomes U+FFFD.
std::string decodeText(std::string_view bytes);

inline std::string readText(const std::filesystem::path& file, std::size_t maxBytes) {
    return decodeText(readBytes(file, maxBytes));
}

/// A name, which may be any bytes, as text that is safe to show, print and put in JSON or XML.
std::string printable(std::string_view name);

inline constexpr int maxNameCharacters = 24;
/// A player's name as it is shown and stored: printable, on one line, and at most `maxNameCharacters` long.
std::string shortName(std::string_view name);

} // namespace tumblegrid::inline puzzle
