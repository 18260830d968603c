#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace tumblegrid::inline platform {

/// Writes a whole file; every file of the game is written this way. A crash or a full disk leaves the old
/// file or the new, never a part, and an existing file is respected: a link stays a link, a file keeps its
/// mode and owner, a write-protected one is refused, and a pipe, a device or a stream such as /dev/stdout is
/// appended to.
///
/// `durable` waits until the bytes are on the disk, or until a pipe has a reader. Throws std::runtime_error,
/// naming the file and the cause.
void writeAtomically(const std::filesystem::path& file, std::string_view bytes, bool durable = true);

/// Like writeAtomically(), for a secret. The bytes go into a new file that only the user can read, which
/// replaces any old file. Someone who has the old file open, or has a hard link to it, does not see the
/// secret.
void writeSecret(const std::filesystem::path& file, std::string_view bytes);

/// Appends to an existing file, and waits until the bytes are on the disk. A failure may leave only some of
/// the bytes written.
void appendToFile(const std::filesystem::path& file, std::string_view bytes);

/// Returns the reason why a write is sure to fail, such as "it is write-protected", or an empty string.
std::string whyUnwritable(const std::filesystem::path& file);

/// Returns the absolute path of the file, with all symbolic links followed. The file need not exist.
std::filesystem::path targetOf(const std::filesystem::path& file);

/// Whether the file is a pipe, a device or an open descriptor, so that a write appends and replaces nothing.
bool isStream(const std::filesystem::path& file);

/// Whether standard output or standard error is redirected to the file.
bool takesStandardOutput(const std::filesystem::path& file);

} // namespace tumblegrid::inline platform
