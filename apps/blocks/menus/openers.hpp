#pragma once

#include "apps/options/mode.hpp"

#include <filesystem>
#include <memory>

/// The entry points of the block modes in a window, which the table of modes calls.
namespace tumblegrid::blocks {

ScreenFactory prepareBlocks(const Options& options);
ScreenFactory prepareVersus(const Options& options);
bool isReplayFile(const std::filesystem::path& file);
ScreenFactory prepareReplay(const Options& options);

// These open the set-up pages.
std::unique_ptr<Screen> setUpGrid(Shell& shell);
std::unique_ptr<Screen> setUpPhysics(Shell& shell);

/// Returns a well in which the player can try out the handling settings.
std::unique_ptr<TryOut> tryHandling(Shell& shell);

/// Opens the page on which a study is chosen and run.
std::unique_ptr<Screen> setUpStudy(Shell& shell);

} // namespace tumblegrid::blocks
