// Whether the bot's levels rise, and unlike boards are balanced. The counters are shares of the rounds won.

#include "apps/blocks/setup/boards.hpp"
#include "libgrid/bot/levels.hpp"
#include "libgrid/records/balance.hpp"
#include "tests/benchmarks/targets.hpp"
#include "tests/support/grid/casual_player.hpp"
#include "tests/support/grid/grid_player.hpp"

namespace tumblegrid {
namespace {

constexpr std::array<std::string_view, 3> fightBoards{"grid", "physics:snap", "physics:free"};

struct Fighter {
    std::string_view board;
    std::int64_t level = 0; ///< 0 is the model of a beginner.
};

/// Of the first fighter. The two swap seats each round.
double fractionOfRounds(benchmark::State& state, Fighter first, Fighter second, int rounds) {
    double won = 0;
    double seconds = 0;
    while (state.KeepRunning())
        for (int round = 0; round < rounds; ++round) {
            const int seat = round % 2;
            const std::array fighters{seat == 0 ? first : second, seat == 0 ? second : first};
            MatchSetup setup =
                matchOf(setupOf(Ruleset::Modern), {fighters[0].board, fighters[1].board}, PlayerKind::Bot);
            setup.game.versus = {.firstTo = 1};
            setup.game.seed = 1000 + round;
            for (const int side : {0, 1})
                setup.sides[side].bot.level = std::max(1, static_cast<int>(fighters[side].level));
            balanceBoards(setup);
            Players players = playersOf(setup);
            if (first.level == 0)
                players[seat] = std::make_unique<CasualPlayer>(round);
            Match match(setup, blocks::makeBoard, std::move(players), {.keepsTrack = false});
            playToEnd(match);
            won += match.game(seat).ending() == Ending::Won ? 1 : 0;
            seconds += match.game().tally().seconds();
        }
    state.counters["seconds_a_round"] = seconds / rounds;
    return won / rounds;
}

void beginnerAgainstLevelOne(benchmark::State& state) {
    const std::string_view board = fightBoards.at(state.range(0));
    atLeast(state, 0.6, "won", fractionOfRounds(state, {board, 0}, {board, 1}, 40));
}

void levelAgainstTwoBelow(benchmark::State& state) {
    const std::string_view board = fightBoards.at(state.range(0));
    atLeast(state, 0.75, "won",
            fractionOfRounds(state, {board, state.range(1)}, {board, state.range(1) - 2}, 40));
}

void gridAgainstPhysics(benchmark::State& state) {
    const double won = fractionOfRounds(state, {"grid", state.range(1)},
                                        {fightBoards.at(state.range(0)), state.range(1)}, 200);
    atLeast(state, 0.35, "won", won);
    atMost(state, 0.65, "won", won);
}

BENCHMARK(beginnerAgainstLevelOne)
    ->DenseRange(0, 2)
    ->ArgName("board")
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK(levelAgainstTwoBelow)
    ->ArgsProduct({{0, 1, 2}, benchmark::CreateDenseRange(3, botLevels, 1)})
    ->ArgNames({"board", "level"})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK(gridAgainstPhysics)
    ->ArgsProduct({{1, 2}, benchmark::CreateDenseRange(1, botLevels, 1)})
    ->ArgNames({"board", "level"})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

} // namespace
} // namespace tumblegrid

int main(int argc, char** argv) {
    return tumblegrid::runBenchmarks(argc, argv);
}
