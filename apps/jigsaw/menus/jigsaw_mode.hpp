#pragma once

#include "apps/options/mode.hpp"

#include <atomic>

// The entry points of the jigsaw, which the table of modes calls.

namespace tumblegrid::jigsaw {

/// Cuts and shuffles a jigsaw, or resumes one, and reports it. Nothing is stored unless the jigsaw is hosted,
/// or joined with --keep-copy.
Report runJigsawHeadless(const Options& options, const std::atomic<bool>& interrupted);
/// Whether the run only lists the pictures, or exports a puzzle file with no other option that needs a
/// window.
bool jigsawNeedsNoWindow(const Options& options);
ScreenFactory prepareJigsaw(const Options& options);

} // namespace tumblegrid::jigsaw
