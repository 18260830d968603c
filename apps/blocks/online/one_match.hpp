#pragma once

#include "apps/options/options.hpp"
#include "libgrid/match/match.hpp"

#include <atomic>
#include <string>

namespace tumblegrid::blocks {

struct OnlineResult {
    Match match;
    std::string failure; ///< Why the match was cut short, if it was.
    bool disconnected = false;
};

/// Hosts or joins without a window, and plays one match in real time. Throws std::runtime_error if the match
/// never begins.
OnlineResult playOneMatchOnline(const Options& options, const std::atomic<bool>& interrupted);

} // namespace tumblegrid::blocks
