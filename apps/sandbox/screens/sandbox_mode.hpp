#pragma once

#include "apps/options/mode.hpp"

#include <atomic>
#include <memory>

/// The sandbox's row of the table of modes.
namespace tumblegrid::sandbox {

Report runSandbox(const Options& options, const std::atomic<bool>& interrupted);
Opener prepareSandbox(const Options& options);
std::unique_ptr<Screen> setUpSandbox(Shell& shell, const Mode& mode);

} // namespace tumblegrid::sandbox
