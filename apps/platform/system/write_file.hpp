#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace tumblegrid::inline platform {

/// How every file is written. A crash or a full disk leaves the old file or the new, never a part, and what
/// is there is respected: a link stays a link, a file keeps its mode and owner, a write-protected one is
/// refused, and a pipe, a device or a stream such as /dev/stdout is added to.
///
/// `durable` waits until the disk has it, or until a pipe has a reader. Throws std::runtime_error, naming
/// the file and the cause.
void writeAtomically(const std::filesystem::path& file, std::string_view bytes, bool durable = true);

/// The same for a secret. It goes into a new file that only the user can read, which takes the place of any
/// old one: whoever has that open, or has a hard link to it, sees nothing new.
void writeSecret(const std::filesystem::path& file, std::string_view bytes);

/// Adds to a file that is there, and waits until the disk has it. A failure may leave a part of the bytes.
void appendToFile(const std::filesystem::path& file, std::string_view bytes);

/// Why a write is sure to fail, as in "it is write-protected". Empty if it is not.
std::string obstacleToWriting(const std::filesystem::path& file);

/// The absolute path of what a name stands for, past all links. It need not exist.
std::filesystem::path targetOf(const std::filesystem::path& file);

/// Whether writing there adds to a stream, and replaces nothing.
bool isStream(const std::filesystem::path& file);

/// Whether standard output or standard error has been sent to that file.
bool takesStandardOutput(const std::filesystem::path& file);

} // namespace tumblegrid::inline platform
