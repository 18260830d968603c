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

/// The set-up of a sandbox, as the options give it.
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
    /// A world setting that the player changes with a slider, in whole notches.
    enum class Dial : std::uint8_t { Gravity, Friction, Bounce };
    static constexpr int notches = 20;

    struct Collision : physics::Sandbox::Collision {
        int side = 0;
    };

    /// `engines` are the backends that either side can switch to.
    explicit SandboxController(SandboxPlan plan,
                               std::vector<physics::Backend> engines = physics::makeBackends().dynamic());

    physics::Sandboxes& sandboxes() { return m_sides; }
    const physics::Sandboxes& sandboxes() const { return m_sides; }
    const physics::Sandbox& sandbox(int side = 0) const { return m_sides[side]; }
    std::uint64_t seed() const { return m_plan.seed; }

    /// Runs the ticks that are due, and returns their impacts.
    std::vector<Collision> advance(double seconds);
    /// The fraction of a tick that has passed since the last one, for interpolation.
    double fraction() const { return moving() ? m_clock.fraction() : 1; }
    bool moving() const { return !m_paused && !m_sides.isStill(); }
    /// A moving average of the time that the side's engine takes for a step.
    double stepMilliseconds(int side) const { return m_stepMilliseconds.at(side); }

    bool paused() const { return m_paused; }
    void togglePause() { m_paused = !m_paused; }
    /// Pauses, and runs one tick.
    void stepOnce();
    /// Restarts the scene, and keeps the engines, the dials and the pause. A scene file is read again, so
    /// that an edit shows; if that throws InputError, nothing changes.
    void reset() { open(m_plan.source); }
    void nextScene(int step);
    /// The scenes that nextScene() goes through besides the built-in ones, and the one that is open.
    void offer(const std::vector<std::string>& files);
    /// Starts a scene that has been edited, and is kept at `source`.
    void adopt(std::string source, physics::Scene scene);
    const std::string& source() const { return m_plan.source; }
    /// Switches a side to the next or the previous engine. Does nothing if there is no such side.
    void nextBackend(int step, int side = 0);

    bool sideBySide() const { return m_sides.size() > 1; }
    /// With one side, puts the next engine beside it: a scene that the player has changed goes on as it is,
    /// and any other starts again. With two sides, removes the second.
    void toggleSideBySide();

    double valueOf(Dial dial) const;
    double fractionOf(Dial dial) const;
    /// `fraction` is from 0 to 1, and goes to the nearest notch.
    void setFraction(Dial dial, double fraction);
    void toggleSleeping();

private:
    void open(const std::string& source);
    void start(SandboxPlan plan, bool keepsBodies);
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
