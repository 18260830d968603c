#pragma once

// What write_file.cpp needs of each system. A `target` is what targetOf() returns. Those that write throw
// std::runtime_error.

#include <filesystem>
#include <optional>
#include <string_view>

namespace tumblegrid::inline platform {

void replaceFile(const std::filesystem::path& target, std::string_view bytes, bool durable, bool secret);
void addToStream(const std::filesystem::path& target, std::string_view bytes, bool waitForReader);
void appendDurably(const std::filesystem::path& file, std::string_view bytes);

/// Empty unless the path names a stream, and no file.
std::optional<bool> streamIsWritable(const std::filesystem::path& target);
/// Whether the user has the right to change a file, or to add to a folder.
bool mayWrite(const std::filesystem::path& existing);

} // namespace tumblegrid::inline platform
