// A study on one thread and on two, by the clock on the wall: it needs two idle cores.

#include "libgrid/study/study.hpp"
#include "apps/blocks/boards.hpp"
#include "tests/support/grid/grid_player.hpp"

#include <benchmark/benchmark.h>

namespace tumblegrid {
namespace {

void gridAgainstSnap(benchmark::State& state) {
    const MatchSetup setup = matchOf(setupOf(Ruleset::Classic), {"grid", "physics"}, PlayerKind::Bot);
    const StudyOptions options{.games = 40, .threads = static_cast<int>(state.range())};
    while (state.KeepRunning())
        benchmark::DoNotOptimize(runStudy(setup, blocks::makeBoard, options));
}

BENCHMARK(gridAgainstSnap)
    ->ArgName("threads")
    ->Arg(1)
    ->Arg(2)
    ->UseRealTime()
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kSecond);

} // namespace
} // namespace tumblegrid

BENCHMARK_MAIN();
