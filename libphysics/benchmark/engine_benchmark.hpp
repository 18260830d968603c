#pragma once

#include "libphysics/scene/scene.hpp"
#include "libphysics/world/backend.hpp"

#include <array>
#include <atomic>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace tumblegrid::physics {

/// A stretch of a built-in scene, in which a step is timed.
struct TimedScene {
    std::string_view key; ///< In the JSON.
    std::string_view title;
    std::string_view meaning;
    std::string_view scene;
    double from = 0; ///< The start of the stretch, in simulated seconds.
    double seconds = 0;
    bool sleeping = false;
};

// clang-format off
inline constexpr std::array<TimedScene, 5> timedScenes{{
    {"pile", "Pile, settled", "70 pieces at rest in a well, kept awake", "pile", 10, 3},
    {"asleep", "Pile, asleep", "the same with sleep on, as in play", "pile", 10, 3, true},
    {"pouring", "Pile, pouring", "the same as they fall in", "pile", 0, 5},
    {"tower", "Tower", "three tall stacks, and a wrecking ball that hits them", "tower", 0, 6},
    {"joints", "Joints", "a seesaw, a rope, springs, a motor and a bridge", "joints", 0, 5}}};
// clang-format on

/// The measurements of one backend; see quality.hpp. A figure is empty if the backend has no dynamics, or if
/// the benchmark was cancelled first.
struct EngineFigures {
    Backend backend;
    std::array<std::optional<double>, timedScenes.size()> stepMicroseconds;
    std::optional<double> creep;
    std::optional<double> restingOverlap;
    std::optional<double> pouringOverlap;
    std::optional<double> tallestStack;
    std::optional<double> jointStretch;
    std::optional<double> energyDrift;
    std::optional<double> sceneMicroseconds; ///< For BenchmarkSetup::scene.
};

struct EngineBenchmark {
    std::vector<EngineFigures> engines;
    bool interrupted = false;
    bool hasScene = false; ///< BenchmarkSetup::scene was given.
};

struct BenchmarkSetup {
    std::function<double()> clock; ///< Returns the calling thread's processor time, in seconds.
    int threads = 1;               ///< The threads for the quality measures. The timing runs on one alone.
    /// Called on any thread, but by one at a time. May be empty.
    std::function<void(int finished, int total)> progress;
    const std::atomic<bool>* cancelled = nullptr;
    std::optional<Scene> scene{}; ///< A scene of the user's, whose first seconds are timed too.
};

/// Measures the backends, and keeps their order. Only the times differ from one run to the next.
EngineBenchmark runBenchmark(const std::vector<Backend>& backends, const BenchmarkSetup& setup);

} // namespace tumblegrid::physics
