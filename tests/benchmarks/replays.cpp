// What a viewer waits for in a replay: a seek, and the bot's review. Times are by the wall clock.

#include "apps/blocks/setup/boards.hpp"
#include "libgrid/match/replay_player.hpp"
#include "libgrid/practice/review.hpp"
#include "tests/benchmarks/targets.hpp"
#include "tests/support/grid/grid_player.hpp"
#include <thread>

namespace tumblegrid {
namespace {

using namespace std::chrono_literals;

constexpr int ticksPerMinute = 60 * ticksPerSecond;

Replay replayOf(std::string_view board, Goal goal, int minutes, std::optional<int> level = {}) {
    // In the narrow modern well, the bot does not last three hours in the free style.
    const Ruleset ruleset = board == "grid" ? Ruleset::Modern : Ruleset::Classic;
    MatchSetup setup = matchOf(setupOf(ruleset), {board}, PlayerKind::Bot);
    setup.game.goal = goal;
    setup.game.seed = 7001;
    setup.sides[0].bot.level = level;
    Match match(setup, blocks::makeBoard);
    while (!match.over() && match.ticks() < minutes * ticksPerMinute)
        match.tick();
    return match.replay();
}

/// The mean time of a jump to a random place in the last two minutes, from the start, and of a step back from
/// there.
std::pair<double, double> seekSeconds(ReplayPlayer& player) {
    constexpr int seeks = 100;
    Random random(1, Stream::Player);
    std::pair<double, double> total;
    for (int count = 0; count < seeks; ++count) {
        player.seek(0);
        const int tick = player.replay().ticks() - random.below(2 * ticksPerMinute);
        total.first += wallSecondsOf([&] { player.seek(tick); }) / seeks;
        total.second += wallSecondsOf([&] { player.seek(tick - 1); }) / seeks;
    }
    return total;
}

void seek(benchmark::State& state, const char* board) {
    ReplayPlayer brief(replayOf(board, Goal::Practice, 3), blocks::makeBoard);
    const Replay hours = replayOf(board, Goal::Practice, 180);
    require(state, hours.ticks() == 180 * ticksPerMinute, "the game lasts three hours");
    ReplayPlayer lengthy(hours, blocks::makeBoard);
    state.counters["keyframes_s"] = wallSecondsOf([&] { lengthy.seek(hours.ticks()); });
    std::vector<double> jumps;
    std::vector<double> steps;
    while (state.KeepRunning()) {
        const auto [briefJump, briefStep] = seekSeconds(brief);
        const auto [jump, step] = seekSeconds(lengthy);
        jumps.push_back(jump / briefJump);
        steps.push_back(step / briefStep);
        state.counters["seek_ms"] = 1e3 * jump;
        state.counters["step_back_ms"] = 1e3 * step;
    }
    atMost(state, 2, "seek_over_3_minutes", medianOf(jumps));
    atMost(state, 2, "step_back_over_3_minutes", medianOf(steps));
}
BENCHMARK_CAPTURE(seek, grid, "grid")->Iterations(5);
BENCHMARK_CAPTURE(seek, snap, "physics:snap:bullet")->Iterations(5);
BENCHMARK_CAPTURE(seek, free, "physics:free:bullet")->Iterations(5);

void reviewOfASprint(benchmark::State& state) {
    const Replay replay = replayOf("grid", Goal::Sprint, 10, 3);
    require(state, verify(replay, blocks::makeBoard).outcome[0].snapshot.tally.lines >= 40,
            "the sprint is finished");
    while (state.KeepRunning())
        atMost(state, 1, "seconds", wallSecondsOf([&] { Review(replay, blocks::makeBoard, 0).done(1h); }));
}
BENCHMARK(reviewOfASprint)->Iterations(1);

void reviewOfThreeHours(benchmark::State& state) {
    const Replay replay = replayOf("grid", Goal::Practice, 180);
    while (state.KeepRunning()) {
        std::optional<Review> review;
        double first = 0;
        double rest = 0;
        const double cpu = cpuSecondsOf([&] {
            first = wallSecondsOf([&] {
                review.emplace(replay, blocks::makeBoard, 0);
                while (review->mistakes().empty() && !review->done(1ms)) {
                }
            });
            rest = wallSecondsOf([&] { review->done(1h); });
        });
        state.counters["seconds"] = first + rest;
        require(state, !review->mistakes().empty(), "the review has marks");
        atMost(state, 1, "first_mark_s", first);
        atLeast(state, 0.85, "share_of_cores", cpu / (first + rest) / std::thread::hardware_concurrency());
    }
}
BENCHMARK(reviewOfThreeHours)->Iterations(1);

} // namespace
} // namespace tumblegrid

int main(int argc, char** argv) {
    return tumblegrid::runBenchmarks(argc, argv);
}
