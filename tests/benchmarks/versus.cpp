// Whether the bot's levels rise, and unlike boards are balanced. The counters are shares of the rounds won.
// The environment variable VERSUS_ROUNDS sets the rounds of each pairing, for a quicker and rougher run.

#include "apps/blocks/setup/boards.hpp"
#include "libgrid/bot/levels.hpp"
#include "libgrid/records/balance.hpp"
#include "libpuzzle/base/lines.hpp"
#include "tests/benchmarks/targets.hpp"
#include "tests/support/grid/casual_player.hpp"
#include "tests/support/grid/grid_player.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid {
namespace {

constexpr std::array<std::string_view, 3> fightBoards{"grid", "physics:snap", "physics:free"};

/// No level or rate is tuned on the seeds from this one on. Tune on those below 10,000.
constexpr int firstSeed = 80'000;

struct Fighter {
    std::int64_t board = 0; ///< An index into `fightBoards`.
    std::int64_t level = 0; ///< 0 is the model of a beginner.
    bool asPerson = false;  ///< The balance is not told its level, so it gets a person's terms.
};

int roundsOr(int usual) {
    const char* given = std::getenv("VERSUS_ROUNDS");
    return given != nullptr ? std::max(1, toNumber<int>(given).value_or(usual)) : usual;
}

/// The share that the first fighter wins. The two swap seats each round.
double shareOfRounds(Fighter first, Fighter second, int rounds) {
    double won = 0;
    for (int round = 0; round < rounds; ++round) {
        const int seat = round % 2;
        const std::array fighters{seat == 0 ? first : second, seat == 0 ? second : first};
        MatchSetup setup =
            matchOf(setupOf(Ruleset::Modern),
                    {fightBoards.at(fighters[0].board), fightBoards.at(fighters[1].board)}, PlayerKind::Bot);
        setup.game.versus = {.firstTo = 1};
        setup.game.seed = firstSeed + round;
        for (const int side : {0, 1})
            setup.sides[side].bot.level = std::max(1, static_cast<int>(fighters[side].level));
        Players players = playersOf(setup);
        if (first.level == 0)
            players[seat] = std::make_unique<CasualPlayer>(setup.game.seed);
        if (first.asPerson)
            setup.sides[seat].bot.level.reset();
        balanceBoards(setup);
        Match match(setup, blocks::makeBoard, std::move(players), {.keepsTrack = false});
        playToEnd(match);
        won += match.game(seat).ending() == Ending::Won ? 1 : 0;
    }
    return won / rounds;
}

void beginnerAgainstLevelOne(benchmark::State& state) {
    const std::int64_t board = state.range(0);
    while (state.KeepRunning())
        atLeast(state, 0.6, "won", shareOfRounds({board, 0, true}, {board, 1}, roundsOr(40)));
}

void levelAgainstTwoBelow(benchmark::State& state) {
    const std::int64_t board = state.range(0);
    const std::int64_t level = state.range(1);
    while (state.KeepRunning())
        atLeast(state, 0.75, "won", shareOfRounds({board, level}, {board, level - 2}, roundsOr(40)));
}

void equalLevels(benchmark::State& state) {
    const std::int64_t level = state.range(2);
    while (state.KeepRunning()) {
        const double won = shareOfRounds({state.range(0), level}, {state.range(1), level}, roundsOr(200));
        atLeast(state, 0.35, "won", won);
        atMost(state, 0.65, "won", won);
    }
}

/// One player meets the same level on each of the three boards.
void fixedPlayer(benchmark::State& state) {
    const Fighter player{state.range(0), state.range(1), true};
    while (state.KeepRunning()) {
        std::vector<double> shares;
        for (int board = 0; board < std::ssize(fightBoards); ++board) {
            shares.push_back(shareOfRounds(player, {board, state.range(2)}, roundsOr(200)));
            state.counters[std::string(fightBoards.at(board))] = shares.back();
        }
        // Rounding keeps a spread of exactly 15 points from missing by its last binary digit.
        const double spread = std::ranges::max(shares) - std::ranges::min(shares);
        atMost(state, 0.15, "spread", std::round(1e6 * spread) / 1e6);
    }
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
BENCHMARK(equalLevels)
    ->ArgsProduct({{0}, {1, 2}, benchmark::CreateDenseRange(1, botLevels, 1)})
    ->ArgsProduct({{1}, {2}, {2, 5, 8}})
    ->ArgNames({"board", "other", "level"})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
// The beginner meets the levels that it sometimes beats, and each bot a level next to its own.
BENCHMARK(fixedPlayer)
    ->ArgsProduct({{0}, {0}, {1, 2}})
    ->ArgsProduct({{2}, {0}, {2, 3}})
    ->ArgsProduct({{0}, {4, 6}, {5}})
    ->Args({0, 7, 8})
    ->Args({1, 4, 5})
    ->ArgNames({"board", "player", "level"})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

} // namespace
} // namespace tumblegrid

int main(int argc, char** argv) {
    return tumblegrid::runBenchmarks(argc, argv);
}
