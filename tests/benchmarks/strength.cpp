// How well the bot plays the grid, in full. The counters are the result; the time is that of all the games.

#include "tests/benchmarks/targets.hpp"
#include "tests/support/grid/grid_player.hpp"

namespace tumblegrid {
namespace {

void strength(benchmark::State& state, Ruleset ruleset, Goal goal, int seeds, int startLines = 0) {
    GameSetup setup = setupOf(ruleset);
    setup.goal = goal;
    setup.maxPieces = 10'000;
    setup.start.lines = startLines;
    if (startLines > 0)
        setup.rules.marathonRows = 0;
    double toppedOut = 0;
    double pieces = 0;
    int maxPieces = 0;
    while (state.KeepRunning())
        for (int seed = 1; seed <= seeds; ++seed) {
            setup.seed = seed;
            Match match(matchOf(setup, {"grid"}, PlayerKind::Bot), makeTestBoard);
            playToEnd(match);
            toppedOut += match.game().ending() == Ending::ToppedOut ? 1 : 0;
            pieces += match.game().tally().pieces;
            maxPieces = std::max(maxPieces, match.game().tally().pieces);
        }
    state.counters = {{"games", seeds}, {"mean_pieces", pieces / seeds}, {"most_pieces", maxPieces}};
    atMost(state, 0, "topped_out", toppedOut);
}

BENCHMARK_CAPTURE(strength, classicPractice, Ruleset::Classic, Goal::Practice, 5)->Iterations(1);
BENCHMARK_CAPTURE(strength, modernPractice, Ruleset::Modern, Goal::Practice, 5)->Iterations(1);
BENCHMARK_CAPTURE(strength, modernTopSpeed, Ruleset::Modern, Goal::Marathon, 5, 200)->Iterations(1);
BENCHMARK_CAPTURE(strength, modernSprint, Ruleset::Modern, Goal::Sprint, 100)->Iterations(1);
BENCHMARK_CAPTURE(strength, modernDig, Ruleset::Modern, Goal::Dig, 100)->Iterations(1);

} // namespace
} // namespace tumblegrid

int main(int argc, char** argv) {
    return tumblegrid::runBenchmarks(argc, argv);
}
