#pragma once

#include "libphysics/sandbox/sandbox.hpp"
#include "libpuzzle/base/tick_clock.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::sandbox {

/// What the options ask of a sandbox.
struct SandboxPlan {
    std::string source; ///< A built-in scene's name, or a path.
    physics::Scene scene;
    physics::Backend backend;
    WorldOverrides overrides;
    std::uint64_t seed = 0;
    std::optional<int> maxTicks;

    physics::Sandbox start() const {
        return {scene, backend, physics::overridden(scene.settings, overrides), seed};
    }
};

/// The built-in scenes, in the order in which menus offer them. The first is the default.
std::vector<std::string> sceneNames();

/// A sandbox in real time, with the controls around it: pause, reset, scenes, engines and dials.
class SandboxController {
public:
    /// A setting that moves in whole notches.
    enum class Dial : std::uint8_t { Gravity, Friction, Bounce };
    static constexpr int notches = 20;

    explicit SandboxController(SandboxPlan plan);

    physics::Sandbox& sandbox() { return m_sandbox; }
    const physics::Sandbox& sandbox() const { return m_sandbox; }
    std::uint64_t seed() const { return m_plan.seed; }

    /// Runs the ticks that are due, and gives their knocks.
    std::vector<physics::Sandbox::Knock> advance(double seconds);
    /// How far the present is through the last tick.
    double share() const { return moving() ? m_clock.share() : 1; }
    bool moving() const { return !m_paused && !m_sandbox.isStill(); }
    /// Lately, in the engine.
    double stepMilliseconds() const { return m_stepMilliseconds; }

    bool paused() const { return m_paused; }
    void togglePause() { m_paused = !m_paused; }
    /// Pauses, and runs one tick.
    void stepOnce();
    /// Keeps the engine, the dials and the pause. A file is read again, so that an edit shows; if that throws
    /// InputError, nothing changes.
    void reset() { open(m_plan.source); }
    void nextScene(int step);
    void nextBackend(int step);

    double valueOf(Dial dial) const;
    double shareOf(Dial dial) const;
    /// `share` is from 0 to 1, and goes to the nearest notch.
    void setShare(Dial dial, double share);
    void toggleSleeping();

private:
    void open(const std::string& source);
    void tick();
    void applyOverrides() {
        m_sandbox.setSettings(physics::overridden(m_plan.scene.settings, m_plan.overrides));
    }

    SandboxPlan m_plan;
    std::vector<std::string> m_sources;
    physics::Sandbox m_sandbox;
    bool m_paused = false;
    TickClock m_clock;
    double m_stepMilliseconds = 0;
};

} // namespace tumblegrid::sandbox
