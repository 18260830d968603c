#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::inline puzzle {

/// The bytes of a file. Throws InputError, naming the file and the cause, if it cannot be read or is
/// over `maxBytes`; no more than that is ever read.
std::string readBytes(const std::filesystem::path& file, std::size_t maxBytes);

/// Text as editors really save it (UTF-8 or UTF-16, with or without a byte-order mark, any line ends),
/// as UTF-8 with '\n' line ends.
std::string decodeText(std::string_view bytes);

inline std::string readText(const std::filesystem::path& file, std::size_t maxBytes) {
    return decodeText(readBytes(file, maxBytes));
}

/// Replaces a file so that a crash or a full disk leaves the old one or the new, never a part.
/// `durable` also waits until the disk has it. Throws std::runtime_error, naming the file and the cause.
void writeAtomically(const std::filesystem::path& file, std::string_view bytes, bool durable = true);

} // namespace tumblegrid::inline puzzle
