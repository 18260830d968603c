#pragma once

#include "libpuzzle/base/setting.hpp"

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

} // namespace tumblegrid::sandbox
