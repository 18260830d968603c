// A study on one thread and on two, by the clock on the wall: it needs two idle cores.

#include "libgrid/report/study.hpp"
#include "apps/blocks/setup/boards.hpp"
#include "tests/benchmarks/targets.hpp"
#include "tests/support/grid/grid_player.hpp"

#include <algorithm>
#include <array>
#include <chrono>

namespace tumblegrid {
namespace {

void gridAgainstSnap(benchmark::State& state) {
    const MatchSetup setup = matchOf(setupOf(Ruleset::Classic), {"grid", "physics"}, PlayerKind::Bot);
    std::array<std::vector<double>, 2> seconds;
    while (state.KeepRunning())
        for (const int threads : {1, 2}) {
            const auto start = std::chrono::steady_clock::now();
            benchmark::DoNotOptimize(runStudy(setup, blocks::makeBoard, {.games = 40, .threads = threads}));
            seconds[threads - 1].push_back(
                std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
        }
    const double one = std::ranges::min(seconds[0]);
    const double two = std::ranges::min(seconds[1]);
    state.counters = {{"one_thread_s", one}, {"two_threads_s", two}};
    atLeast(state, 1.7, "speed_up", one / two);
}

BENCHMARK(gridAgainstSnap)->Iterations(3)->Unit(benchmark::kSecond);

} // namespace
} // namespace tumblegrid

int main(int argc, char** argv) {
    return tumblegrid::runBenchmarks(argc, argv);
}
