#pragma once

#include "apps/options/mode.hpp"

#include <atomic>

/// The entry points of the block modes without a window, which the table of modes calls.
namespace tumblegrid::blocks {

/// A game that is given no limit stops after this many pieces.
inline constexpr int endlessGamePieces = 10'000;

Report runBlocks(const Options& options, const std::atomic<bool>& interrupted);
Report runVersus(const Options& options, const std::atomic<bool>& interrupted);
Report runCompare(const Options& options, const std::atomic<bool>& interrupted);
/// Reports the position that the practice room would start from.
Report runPractice(const Options& options, const std::atomic<bool>& interrupted);
Report runReplay(const Options& options, const std::atomic<bool>& interrupted);
Report runPerft(const Options& options, const std::atomic<bool>& interrupted);

} // namespace tumblegrid::blocks
