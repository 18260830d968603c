#pragma once

#include "apps/options/mode.hpp"
#include "apps/ui/widgets/screen.hpp"
#include "libpuzzle/base/setting.hpp"

#include <atomic>
#include <memory>
#include <optional>

namespace tumblegrid::sandbox {

struct SandboxOptions {
    std::optional<int> maxTicks;

    static const SettingGroup& settings() {
        static const auto group = SettingGroup::of<SandboxOptions>(
            "Sandbox", {{&SandboxOptions::maxTicks,
                         {.name = "max-ticks",
                          .value = ValueSpec::count(),
                          .help = "Stop after N ticks, of which a second has 60"}}});
        return group;
    }
};

// The sandbox's row of the table of modes.

Report runSandbox(const Options& options, const std::atomic<bool>& interrupted);
Opener prepareSandbox(const Options& options);
std::unique_ptr<Screen> setUpSandbox(Shell& shell, const Mode& mode);

struct SandboxPlan;
std::unique_ptr<Screen> openSandbox(Shell& shell, SandboxPlan plan);

} // namespace tumblegrid::sandbox
