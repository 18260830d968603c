#include "apps/sandbox/screens/sandbox_mode.hpp"

#include "apps/sandbox/controller.hpp"
#include "apps/sandbox/summary.hpp"
#include "apps/ui/widgets/screen.hpp"
#include "libphysics/scene/file/scene_file.hpp"
#include "libpuzzle/base/input_error.hpp"

#include <nlohmann/json.hpp>

namespace tumblegrid::sandbox {
namespace {

constexpr int defaultHeadlessTicks = 600;

physics::Backend besideEngine(const std::string& name) {
    try {
        return physics::makeBackends().named(name);
    } catch (const InputError& error) {
        throw InputError(std::string("--beside: ") + error.what());
    }
}

SandboxPlan sandboxPlanOf(const Options& options) {
    const std::string source =
        options.argument.empty() ? sceneNames().front() : Folders::of(options).sceneSource(options.argument);
    SandboxPlan plan{.source = source,
                     .scene = physics::loadScene(source, "scenes"),
                     .backends = {options.as<EngineOptions>().engine()},
                     .overrides = options.as<WorldOverrides>(),
                     .seed = options.as<RunOptions>().seedOrRandom(),
                     .maxTicks = options.as<SandboxOptions>().maxTicks};
    requireSupport(plan.backends.front(), plan.scene);
    if (const std::string beside = options.as<SandboxOptions>().beside; !beside.empty())
        plan.backends.push_back(besideEngine(beside));
    return plan;
}

} // namespace

// clang-format off
const SettingGroup& SandboxOptions::settings() {
    using S = SandboxOptions;
    static const auto group = SettingGroup::of<S>("Sandbox", {
        {&S::maxTicks, {.name = "max-ticks", .value = ValueSpec::count(), .help = "Stop after N ticks, of which a second has 60"}},
        {&S::beside, {.name = "beside", .value = EngineOptions::names(true), .help = "Run the scene on this engine too, side by side with the first"}}});
    return group;
}
// clang-format on

Report runSandbox(const Options& options, const std::atomic<bool>& interrupted) {
    const SandboxPlan plan = sandboxPlanOf(options);
    physics::Sandboxes sides = plan.start();
    while (sides[0].ticks() < plan.maxTicks.value_or(defaultHeadlessTicks) && !interrupted) {
        sides.tick();
        for (int side = 0; side < sides.size(); ++side)
            if (const std::string fault = sides.fault(side); !fault.empty())
                throw InputError(fault);
    }
    return {sandboxJson(sides).dump(), sandboxText(sides)};
}

ScreenFactory prepareSandbox(const Options& options) {
    return [plan = sandboxPlanOf(options)](Shell& shell) { return openSandbox(shell, plan); };
}

std::unique_ptr<Screen> openFirstScene(Shell& shell) {
    return openSandbox(
        shell, sandboxPlanOf(shell.mode("sandbox").resolve({}, shell.settings().current()).options()));
}

} // namespace tumblegrid::sandbox
