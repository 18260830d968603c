#pragma once

#include "apps/options/mode.hpp"
#include "libpuzzle/base/setting.hpp"

#include <atomic>
#include <string>

namespace tumblegrid::sandbox {

struct BenchmarkOptions {
    std::string backend; ///< Empty: all of them.
    std::string chart;
    std::string scene; ///< A file, or the name of a built-in scene. Empty: none.

    static const SettingGroup& settings();
};

/// Runs `tumblegrid engines`, the benchmark of the physics engines.
Report runEngines(const Options& options, const std::atomic<bool>& interrupted);

} // namespace tumblegrid::sandbox
