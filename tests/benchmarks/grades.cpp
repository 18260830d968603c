// Prints the table of libgrid/records/grades.cpp from seeds 1 to 7, and then checks on other seeds that the
// casual player earns the first grade of the table that is built in.

#include "libgrid/records/grades.hpp"

#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/store/game_store.hpp"
#include "libgrid/board/block_files.hpp"
#include "tests/benchmarks/targets.hpp"
#include "tests/support/grid/casual_player.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace tumblegrid {
namespace {

/// The usual game of each board, ruleset and goal that has grades.
std::vector<MatchSetup> gradedGames() {
    std::vector<MatchSetup> all;
    for (const char* board : {"grid", "physics:snap:bullet", "physics:free:bullet"})
        for (const Ruleset ruleset : {Ruleset::Classic, Ruleset::Modern})
            for (const Goal goal : {Goal::Marathon, Goal::Sprint, Goal::Ultra, Goal::Dig, Goal::Survival})
                all.push_back({.game = {.rules = Rules::of(ruleset),
                                        .shapes = standardShapes(),
                                        .goal = goal,
                                        .handling = Handling::of(ruleset)},
                               .sides = {{parseBoardChoice(board)}}});
    return all;
}

/// Plays for at most ten minutes. Without a level, the casual player plays.
GameRecord play(MatchSetup setup, int seed, std::optional<int> level) {
    setup.game.seed = seed;
    setup.sides[0].player = PlayerKind::Bot;
    setup.sides[0].bot.level = level;
    Players players = playersOf(setup);
    if (!level)
        players[0] = std::make_unique<CasualPlayer>(seed);
    Match match(setup, blocks::makeBoard, std::move(players), {.keepsTrack = false});
    while (!match.over() && match.ticks() < 600 * ticksPerSecond)
        match.tick();
    return blocks::recordOf(match);
}

/// The casual player's figure is its second worst of seven, and a bot's is its median of three. A race that a
/// bot does not finish counts as ten minutes.
double figureOf(const MatchSetup& setup, std::optional<int> level) {
    std::vector<double> figures;
    for (int seed = 1; seed <= (level ? 3 : 7); ++seed) {
        const GameRecord game = play(setup, seed, level);
        if (game.category.timed())
            figures.push_back(!level ? game.lines : game.ending == "goal" ? game.ticks * tickSeconds : 600);
        else
            figures.push_back(game.category.endures() ? game.ticks * tickSeconds
                                                      : static_cast<double>(game.score));
    }
    std::ranges::sort(figures);
    return figures[1];
}

void yardsticks(benchmark::State& state) {
    while (state.KeepRunning())
        for (const MatchSetup& setup : gradedGames()) {
            const GameRecord::Category kind = blocks::recordOf(Match(setup, blocks::makeBoard)).category;
            MatchSetup longer = setup;
            longer.game.rows = 100;
            fmt::print("    {{\"{}\", \"{}\", \"{}\", {:.0f}, {:.0f}, {:.0f}{}}},\n", kind.board, kind.rules,
                       kind.goal, 0.8 * figureOf(setup, {}), figureOf(setup, 2), figureOf(setup, 8),
                       kind.goalRules().digs ? fmt::format(", {:.0f}", figureOf(longer, 8)) : "");
        }
}
BENCHMARK(yardsticks)->Iterations(1);

void beginner(benchmark::State& state) {
    double games = 0;
    double graded = 0;
    double high = 0;
    while (state.KeepRunning())
        for (const MatchSetup& setup : gradedGames())
            for (int seed = 101; seed <= 105; ++seed) {
                const GameRecord game = play(setup, seed, {});
                const int grade = Grading::of(game.category).value().gradeOf(game);
                ++games;
                graded += grade > 0 ? 1 : 0;
                high += grade == topGrade ? 1 : 0;
            }
    atLeast(state, 0.7, "graded_share", graded / games);
    atMost(state, 0.02, "top_share", high / games);
}
BENCHMARK(beginner)->Iterations(1);

} // namespace
} // namespace tumblegrid

int main(int argc, char** argv) {
    return tumblegrid::runBenchmarks(argc, argv);
}
