#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <ctime>
#include <string>
#include <vector>

namespace tumblegrid {

/// The processor time of all threads that the work takes.
template <class Work>
double cpuSecondsOf(Work work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

template <class Work>
double wallSecondsOf(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

inline double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

inline std::vector<std::string> missedTargets;

inline void require(benchmark::State& state, bool met, const std::string& target) {
    if (!met) {
        missedTargets.push_back(target);
        state.SetLabel("MISSED");
    }
}

/// Shows a figure as a counter, and holds it to its target.
inline void atMost(benchmark::State& state, double limit, const std::string& name, double figure) {
    state.counters[name] = figure;
    require(state, figure <= limit,
            name + " is " + std::to_string(figure) + ", over " + std::to_string(limit));
}

inline void atLeast(benchmark::State& state, double limit, const std::string& name, double figure) {
    state.counters[name] = figure;
    require(state, figure >= limit,
            name + " is " + std::to_string(figure) + ", under " + std::to_string(limit));
}

/// Gives the exit status: 1 if a target was missed, or if nothing ran.
inline int runBenchmarks(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv) || benchmark::RunSpecifiedBenchmarks() == 0)
        return 1;
    for (const std::string& target : missedTargets)
        std::printf("MISSED: %s\n", target.c_str());
    return missedTargets.empty() ? 0 : 1;
}

} // namespace tumblegrid
