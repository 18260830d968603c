// The bot's search against the tests' oracle, a breadth-first search that is written to be plainly right and
// allocates for every landing. The ratio guards the bot's search against slowing down. It does not rank it.

#include "libgrid/bot/perft.hpp"
#include "libgrid/board/block_files.hpp"
#include "tests/benchmarks/targets.hpp"
#include "tests/support/grid/plain_search.hpp"

namespace tumblegrid {
namespace {

constexpr std::string_view queue = "IOLJS";
constexpr std::uint64_t knownLeaves = 3'497'187;
constexpr int spawnRow = 19;

void searchAgainstOracle(benchmark::State& state) {
    constexpr int searches = 20;
    const Rules rules = Rules::of(Ruleset::Modern);
    const Occupancy field(rules.width);
    const auto check = [&](std::uint64_t leaves) {
        require(state, leaves == knownLeaves, "the known count");
    };
    double search = 0;
    double oracle = 0;
    while (state.KeepRunning()) {
        for (int run = 0; run < searches; ++run)
            search += cpuSecondsOf([&] { check(perft(rules, standardShapes(), field, queue, spawnRow)); }) /
                      searches;
        oracle = cpuSecondsOf([&] { check(plainPerft(rules, field, queue, spawnRow)); });
    }
    state.counters["search_leaves_per_s"] = knownLeaves / search;
    state.counters["oracle_leaves_per_s"] = knownLeaves / oracle;
    atLeast(state, 100, "times_the_oracle", oracle / search);
}

/// The count by which move generators are compared.
void sixPieces(benchmark::State& state) {
    constexpr std::uint64_t known = 67'002'200;
    const Rules rules = Rules::of(Ruleset::Modern);
    while (state.KeepRunning())
        require(state, perft(rules, standardShapes(), Occupancy(rules.width), "IOLJSZ", spawnRow) == known,
                "the known count");
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(known));
}

BENCHMARK(searchAgainstOracle)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(sixPieces)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace tumblegrid

int main(int argc, char** argv) {
    return tumblegrid::runBenchmarks(argc, argv);
}
