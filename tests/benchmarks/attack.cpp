// The tactician at its strongest, alone: the attack that it makes of each piece, and what that costs.

#include "tests/benchmarks/targets.hpp"
#include "tests/support/grid/lattice_game.hpp"

namespace tumblegrid {
namespace {

void attackAlone(benchmark::State& state) {
    constexpr int pieces = 1000;
    while (state.KeepRunning()) {
        AttackSearch attackSearch;
        const double seconds = cpuSecondsOf([&] {
            const LatticeGame game = playAlone(attackSearch, {.nodes = maxNodes}, state.range(0), pieces);
            require(state, !game.lost(), "no top-out");
            atLeast(state, 0.8, "attack_a_piece", game.attackAPiece());
        });
        atMost(state, 15, "cpu_ms_a_piece", 1000 * seconds / pieces);
    }
}

BENCHMARK(attackAlone)->ArgName("seed")->DenseRange(1, 5)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace tumblegrid

int main(int argc, char** argv) {
    return tumblegrid::runBenchmarks(argc, argv);
}
