#pragma once

#include "apps/options/mode.hpp"

#include <atomic>
#include <memory>

// The jigsaw's row of the table of modes.

namespace tumblegrid::jigsaw {

/// Cuts and shuffles a jigsaw, or resumes one, and reports it. Nothing is stored.
Report runJigsawHeadless(const Options& options, const std::atomic<bool>& interrupted);
/// Giving a puzzle away needs no window, unless another option does.
bool jigsawNeedsNoWindow(const Options& options);
ScreenFactory prepareJigsaw(const Options& options);
std::unique_ptr<Screen> openJigsawPicker(Shell& shell, const Mode& mode);

} // namespace tumblegrid::jigsaw
