#pragma once

#include "apps/options/mode.hpp"

#include <atomic>

namespace tumblegrid::jigsaw {

/// Cuts and shuffles a jigsaw, or resumes one, and reports it. Nothing is stored.
Report runJigsawHeadless(const Options& options, const std::atomic<bool>& interrupted);

} // namespace tumblegrid::jigsaw
