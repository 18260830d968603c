#include "apps/sandbox/screens/sandbox_mode.hpp"

#include "apps/sandbox/controller.hpp"
#include "apps/sandbox/screens/scene_painter.hpp"
#include "apps/sandbox/summary.hpp"
#include "apps/ui/widgets/set_up_page.hpp"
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
    const std::string source = options.argument.empty() ? sceneNames().front() : options.argument;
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

/// Picks a scene and an engine, and shows them running.
class SandboxPage final : public SetUpPage {
public:
    SandboxPage(Shell& shell, const Mode& mode) : SetUpPage(shell, mode) {
        for (const std::string& name : sceneNames()) {
            const physics::Scene scene = physics::loadScene(name, "scenes");
            m_rows[0].choices.push_back({name, scene.title, scene.about});
        }
        for (Choice& engine : m_rows[1].choices)
            engine.meaning =
                "In the sandbox, B switches engines in mid-flight, and V shows two side by side.";
    }

    void update(double seconds) override {
        constexpr int longestPreview = 12 * ticksPerSecond;
        if (previewMoves())
            m_preview->advance(seconds);
        if (m_preview && m_preview->sandbox().ticks() >= longestPreview && !m_preview->paused())
            m_preview->togglePause();
    }
    double secondsUntilChange() const override { return previewMoves() ? 0 : never; }

private:
    bool previewMoves() const { return m_preview && m_preview->moving() && !shell().reducedMotion(); }

    std::vector<OptionRow> rows(const Options& /*picked*/) const override { return m_rows; }

    void start(const Options& chosen) override {
        shell().push(prepareSandbox(mode().resolve(chosen, shell().settings().current()).options())(shell()));
    }

    void drawPreview(Ui& ui, const Rect& rect, const Options& chosen) override {
        if (const std::string key = chosen.argument + ' ' + chosen.as<EngineOptions>().backend;
            key != m_previewed) {
            m_previewed = key;
            try {
                m_preview.emplace(sandboxPlanOf(chosen));
            } catch (const InputError& error) {
                shell().toast(error.what());
            }
        }
        if (!m_preview)
            return;
        Canvas& canvas = ui.canvas;
        canvas.clip(rect);
        ScenePainter(canvas, viewFitting(m_preview->sandbox().scene().view, rect), rect)
            .draw(m_preview->sandbox(), m_preview->fraction(), {});
        canvas.clip({});
        canvas.outline(rect, theme().line);
    }

    std::vector<OptionRow> m_rows{{nullptr, "Scene"},
                                  OptionRow::of(&EngineOptions::backend, EngineOptions::offered(true))};
    std::string m_previewed;
    std::optional<SandboxController> m_preview;
};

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

std::unique_ptr<Screen> setUpSandbox(Shell& shell, const Mode& mode) {
    return std::make_unique<SandboxPage>(shell, mode);
}

} // namespace tumblegrid::sandbox
