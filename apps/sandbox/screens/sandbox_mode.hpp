#pragma once

#include "apps/options/mode.hpp"
#include "apps/ui/widgets/screen.hpp"
#include "libpuzzle/base/setting.hpp"

#include <atomic>
#include <memory>
#include <optional>
#include <string>

namespace tumblegrid::sandbox {

struct SandboxOptions {
    std::optional<int> maxTicks;
    std::string beside; ///< A second backend, or empty.

    static const SettingGroup& settings();
};

// The functions for the sandbox's entry in the table of modes.

Report runSandbox(const Options& options, const std::atomic<bool>& interrupted);
ScreenFactory prepareSandbox(const Options& options);
std::unique_ptr<Screen> openFirstScene(Shell& shell);

struct SandboxPlan;
std::unique_ptr<Screen> openSandbox(Shell& shell, SandboxPlan plan);

} // namespace tumblegrid::sandbox
