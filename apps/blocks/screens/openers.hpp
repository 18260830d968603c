#pragma once

#include "apps/options/mode.hpp"

#include <filesystem>
#include <memory>

/// The block modes in a window, as the table of modes calls them.
namespace tumblegrid::blocks {

ScreenFactory prepareBlocks(const Options& options);
ScreenFactory prepareVersus(const Options& options);
bool isReplayFile(const std::filesystem::path& file);
ScreenFactory prepareReplay(const Options& options);

/// For grid, physics and compare.
std::unique_ptr<Screen> setUpBlocks(Shell& shell, const Mode& mode);
std::unique_ptr<Screen> setUpVersusPage(Shell& shell, const Mode& mode);

/// The same page, for the host of a match between two machines.
std::unique_ptr<Screen> setUpHostedVersus(Shell& shell, const Mode& mode);

/// A well in which to try the handling.
std::unique_ptr<TryOut> tryHandling(Shell& shell);

/// The page on which a study is chosen and run.
std::unique_ptr<Screen> setUpStudy(Shell& shell);

} // namespace tumblegrid::blocks
