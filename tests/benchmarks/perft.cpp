// The bot's search against a plain breadth-first one, on the same queue in the same run.

#include "libgrid/bot/perft.hpp"
#include "libgrid/board/block_files.hpp"
#include "tests/support/grid/plain_search.hpp"

#include <benchmark/benchmark.h>

namespace tumblegrid {
namespace {

constexpr std::string_view queue = "IOLJS";
constexpr std::uint64_t knownLeaves = 3'497'187;
constexpr int spawnRow = 19;

template <class Count>
void countLeaves(benchmark::State& state, Count count) {
    const Rules rules = Rules::of(Ruleset::Modern);
    while (state.KeepRunning())
        if (count(rules, Occupancy(rules.width)) != knownLeaves)
            state.SkipWithError("wrong count");
    state.counters["leaves"] = {knownLeaves, benchmark::Counter::kIsIterationInvariantRate};
}

void bitRows(benchmark::State& state) {
    countLeaves(state, [](const Rules& rules, const Occupancy& field) {
        return perft(rules, standardShapes(), field, queue, spawnRow);
    });
}

void plainBreadthFirst(benchmark::State& state) {
    countLeaves(state, [](const Rules& rules, const Occupancy& field) {
        return plainPerft(rules, field, queue, spawnRow);
    });
}

BENCHMARK(bitRows)->Unit(benchmark::kMillisecond);
BENCHMARK(plainBreadthFirst)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace tumblegrid

BENCHMARK_MAIN();
