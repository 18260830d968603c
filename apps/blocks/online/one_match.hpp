#pragma once

#include "apps/options/options.hpp"
#include "libgrid/match/match.hpp"

#include <atomic>
#include <string>

namespace tumblegrid::blocks {

/// Hosts or joins without a window, and plays one match, in real time. `failure` gets why it was cut short,
/// if it was. Throws std::runtime_error if it never begins.
Match playOneMatchOnline(const Options& options, const std::atomic<bool>& interrupted, std::string& failure);

} // namespace tumblegrid::blocks
