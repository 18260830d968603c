#pragma once

#include "libgrid/replay/recording.hpp"

#include <filesystem>

namespace tumblegrid::blocks {

/// Throws InputError.
Replay readReplay(const std::filesystem::path& file);

/// Writes a replay, unless it exceeds a limit and could not be read back. Throws std::runtime_error.
void writeReplay(const std::filesystem::path& file, const Replay& replay);

/// Appends to a replay file. After a failure the file still opens, but nothing more can be appended until it
/// has been written whole again. Throws std::runtime_error.
void extendReplay(const std::filesystem::path& file, const Continuation& part);

} // namespace tumblegrid::blocks
