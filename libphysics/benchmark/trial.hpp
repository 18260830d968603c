#pragma once

#include "libphysics/scene/live_scene.hpp"

#include <atomic>
#include <functional>
#include <span>
#include <vector>

namespace tumblegrid::physics {

/// The backend that is being measured.
struct Subject {
    Backend backend;
    /// Once this is true, trials stop stepping, so a measure ends at once with a meaningless figure.
    const std::atomic<bool>* cancelled = nullptr;
};

/// A scene on one backend, with no player.
class Trial {
public:
    Trial(const Scene& scene, const Subject& subject, bool sleeping = false);

    /// Simulates that long, to the nearest step.
    void run(double seconds);
    const World& world() const { return m_world; }

private:
    World m_world;
    LiveScene m_live;
    const std::atomic<bool>* m_cancelled;
};

/// Runs each trial for `seconds` more, and returns its mean time per step in microseconds. `clock` returns
/// seconds. The trials take short turns, so that a change in the machine's load affects all alike. Before
/// each round `report`, if given, gets the fraction done, and returns false to stop.
std::vector<double> stepCosts(std::span<Trial> trials, double seconds, const std::function<double()>& clock,
                              const std::function<bool(double)>& report = {});

/// How much of the start of a user's scene is timed.
inline constexpr double ownSceneSeconds = 5;

} // namespace tumblegrid::physics
