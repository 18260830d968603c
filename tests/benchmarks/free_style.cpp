// How a casual player and the bot fare in the free style. The counters are the result.

#include "apps/blocks/setup/boards.hpp"
#include "libphysics/backends/backends.hpp"
#include "tests/benchmarks/targets.hpp"
#include "tests/support/grid/casual_player.hpp"
#include "tests/support/grid/grid_player.hpp"

namespace tumblegrid {
namespace {

constexpr int games = 30;

struct Fortunes {
    double meanRows = 0;
    double toppedOut = 0;
};

/// A side that is a person's is played by the casual model.
Fortunes play(benchmark::State& state, MatchSetup setup) {
    Fortunes sum;
    while (state.KeepRunning())
        for (setup.game.seed = 1; setup.game.seed <= games; ++setup.game.seed) {
            Players players = playersOf(setup);
            if (setup.personPlays())
                players[0] = std::make_unique<CasualPlayer>(setup.game.seed);
            Match match(setup, blocks::makeBoard, std::move(players), {.keepsTrack = false});
            playToEnd(match);
            sum.meanRows += static_cast<double>(match.game().tally().lines) / games;
            sum.toppedOut += match.game().ending() == Ending::ToppedOut ? 1 : 0;
        }
    state.counters = {{"games", games}, {"rows", sum.meanRows}, {"topped_out", sum.toppedOut}};
    return sum;
}

void casual(benchmark::State& state, const std::string& backend, Challenge challenge) {
    MatchSetup setup = matchOf(setupOf(Ruleset::Classic), {"physics:free:" + backend}, PlayerKind::Person);
    setup.sides[0].board.challenge = challenge;
    setup.game.maxPieces = 100;
    const Fortunes fortunes = play(state, setup);
    if (challenge == Challenge::Hard)
        atLeast(state, 0.8 * games, "topped_out", fortunes.toppedOut);
    else
        atLeast(state, challenge == Challenge::Easy ? 24 : 15, "rows", fortunes.meanRows);
}

void modernBot(benchmark::State& state, const std::string& backend) {
    MatchSetup setup = matchOf(setupOf(Ruleset::Modern), {"physics:free:" + backend}, PlayerKind::Bot);
    setup.sides[0].board.control = Steering::Steps;
    setup.game.maxPieces = 150;
    atMost(state, 1, "topped_out", play(state, setup).toppedOut);
}

void registerAll() {
    const physics::BackendRegistry backends = physics::makeBackends();
    for (const physics::Backend& backend : backends.all()) {
        if (!backend.dynamics)
            continue;
        for (const Choice& challenge : challengeNames.choices)
            benchmark::RegisterBenchmark(("casual/" + backend.name + "/" + challenge.value).c_str(), casual,
                                         backend.name, challengeNames.parse(challenge.value))
                ->Iterations(1);
        benchmark::RegisterBenchmark(("modernBot/" + backend.name).c_str(), modernBot, backend.name)
            ->Iterations(1);
    }
}

} // namespace
} // namespace tumblegrid

int main(int argc, char** argv) {
    tumblegrid::registerAll();
    return tumblegrid::runBenchmarks(argc, argv);
}
