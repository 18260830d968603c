#pragma once

#include "libphysics/backends/backends.hpp"
#include "libphysics/sandbox/sandboxes.hpp"
#include "libpuzzle/base/tick_clock.hpp"

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::sandbox {

/// What the options ask of a sandbox.
struct SandboxPlan {
    std::string source; ///< A built-in scene's name, or a path.
    physics::Scene scene;
    std::vector<physics::Backend> backends; ///< One, or two for side by side.
    WorldOverrides overrides;
    std::uint64_t seed = 0;
    std::optional<int> maxTicks;

    physics::Sandboxes start() const {
        return {scene, backends, physics::overridden(scene.settings, overrides), seed};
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

    struct Knock : physics::Sandbox::Knock {
        int side = 0;
    };

    /// `engines` are those that a side can change to.
    explicit SandboxController(SandboxPlan plan,
                               std::vector<physics::Backend> engines = physics::makeBackends().dynamic());

    physics::Sandboxes& sandboxes() { return m_sides; }
    const physics::Sandboxes& sandboxes() const { return m_sides; }
    const physics::Sandbox& sandbox(int side = 0) const { return m_sides[side]; }
    std::uint64_t seed() const { return m_plan.seed; }

    /// Runs the ticks that are due, and gives their knocks.
    std::vector<Knock> advance(double seconds);
    /// How far the present is through the last tick.
    double fraction() const { return moving() ? m_clock.fraction() : 1; }
    bool moving() const { return !m_paused && !m_sides.isStill(); }
    /// Lately, in the engine.
    double stepMilliseconds(int side) const { return m_stepMilliseconds.at(side); }

    bool paused() const { return m_paused; }
    void togglePause() { m_paused = !m_paused; }
    /// Pauses, and runs one tick.
    void stepOnce();
    /// Keeps the engines, the dials and the pause. A file is read again, so that an edit shows; if that
    /// throws InputError, nothing changes.
    void reset() { open(m_plan.source); }
    void nextScene(int step);
    /// Does nothing to a side that is not there.
    void nextBackend(int step, int side = 0);

    bool sideBySide() const { return m_sides.size() > 1; }
    /// Starts the scene again with the next engine beside this one, or lets the first side go on alone.
    void toggleSideBySide();

    double valueOf(Dial dial) const;
    double fractionOf(Dial dial) const;
    /// `fraction` is from 0 to 1, and goes to the nearest notch.
    void setFraction(Dial dial, double fraction);
    void toggleSleeping();

private:
    void open(const std::string& source);
    void start(SandboxPlan plan);
    void tick();
    std::chrono::nanoseconds engineTime() const;
    void applyOverrides() {
        m_sides.setSettings(physics::overridden(m_plan.scene.settings, m_plan.overrides));
    }

    SandboxPlan m_plan;
    std::vector<std::string> m_sources;
    std::vector<physics::Backend> m_engines;
    physics::Sandboxes m_sides;
    bool m_paused = false;
    TickClock m_clock;
    std::array<double, 2> m_stepMilliseconds{};
};

} // namespace tumblegrid::sandbox
