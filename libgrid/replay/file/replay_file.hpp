#pragma once

#include "libgrid/replay/recording.hpp"

#include <cstddef>
#include <string>
#include <string_view>

/// Replays as the text files that people pass around; docs/reference/formats.md describes them.
/// Read one with parseReplay(readText(file, maxReplayFileBytes), name).
namespace tumblegrid::inline grid {

inline constexpr std::string_view replayExtension = ".tumble";
inline constexpr int replayFormatVersion = 3;
inline constexpr std::size_t maxReplayFileBytes = 64 << 20;
inline constexpr int maxReplayTicks = 7 * 24 * 60 * 60 * ticksPerSecond;

std::string formatReplay(const Replay& replay);

/// Takes decoded text, and the file name to use in error messages. Throws InputError if the text is not a
/// replay, or is cut short, edited, past a limit or from a newer version.
Replay parseReplay(std::string_view text, std::string_view source);

} // namespace tumblegrid::inline grid
