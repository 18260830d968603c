// What a physics::PhysicsBoard costs beside the engine inside it, and whether that grows over a long game.

#include "libphysics/board/physics_board.hpp"

#include "libgrid/board/block_files.hpp"
#include "libgrid/bot/bot.hpp"
#include "libgrid/game/game.hpp"
#include "libphysics/backends/backends.hpp"
#include "libphysics/world/world.hpp"
#include "libpuzzle/base/random.hpp"

#include <benchmark/benchmark.h>
#include <malloc.h>

#include <ctime>

namespace tumblegrid {
namespace {

using Clock = std::chrono::steady_clock;

double cpuSecondsSince(std::clock_t start) {
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// Rains pieces into the well, spread across it, until it holds that many.
void fillWell(physics::PhysicsBoard& board, int pieces) {
    Random random(1, Stream::Pieces);
    Events events;
    for (int piece = 0; piece < pieces; ++piece) {
        const Shape& shape = standardShapes()[random.below(7)];
        board.spawn(shape, random.below(4), events);
        const int column = piece * 7 % 17 - 8;
        for (int step = 0; step < std::abs(column); ++step)
            board.steer(Shift{column < 0 ? -1 : 1}, events);
        board.steer(HardDrop{}, events);
        while (!board.atRest())
            board.step({}, events);
    }
}

/// Seventy pieces that are never let sleep, and one more that is steered above them all the while.
void fullWellAwake(benchmark::State& state, const physics::Backend& backend) {
    constexpr int ticksPerPiece = 20;
    physics::PhysicsBoardSettings settings{.backend = backend,
                                           .style = PhysicsStyle::Free,
                                           .control = Steering::Steps,
                                           .clearAt = 1,
                                           .overrides = {.sleeping = false}};
    settings.rules.height = 40;
    physics::PhysicsBoard board(settings);
    fillWell(board, 70);

    Events events;
    std::chrono::duration<double> inBoard{};
    std::chrono::duration<double> inEngine{};
    int tick = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const auto engineBefore = board.world().engineTime();
        const std::clock_t cpuStart = std::clock();
        const auto start = Clock::now();
        if (tick % ticksPerPiece == 0)
            board.spawn(standardShapes().back(), 0, events);
        if (tick % 5 == 0)
            board.steer(tick % 10 == 0 ? Intent{Turn{}} : Shift{1}, events);
        board.step({.fallSpeed = 2 * rowPerSecond}, events);
        if (++tick % ticksPerPiece == 0)
            board.withdraw();
        const std::chrono::duration<double> whole = Clock::now() - start;
        // The engine is timed by the wall clock, so ticks that another program interrupted are left out.
        if (whole.count() < 1.05 * cpuSecondsSince(cpuStart)) {
            inBoard += whole;
            inEngine += board.world().engineTime() - engineBefore;
        }
        events.clear();
    }
    state.counters["tick/engine"] = inBoard / inEngine;
}

/// The game's list of where each piece went is meant to grow, so it is left out.
double heapKilobytes(const Game& game) {
    const struct mallinfo2 heap = mallinfo2();
    constexpr std::size_t blockOfFourCells = 48;
    const std::size_t history =
        game.history().capacity() * sizeof(PieceRecord) + game.history().size() * blockOfFourCells;
    return static_cast<double>(heap.uordblks + heap.hblkhd - history) / 1024;
}

/// The bot plays 5,000 pieces on one board. The second thousand, by when the pile has its usual height, is
/// compared with the last.
void longGame(benchmark::State& state, const physics::PhysicsBoardSettings& settings) {
    for ([[maybe_unused]] const auto iteration : state) {
        Game game({.shapes = standardShapes(), .goal = Goal::Practice, .seed = 1},
                  std::make_unique<physics::PhysicsBoard>(settings));
        const std::unique_ptr<Pilot> bot = makeBot(game.board().traits());
        std::vector<Input> inputs;
        for (int thousand = 1; thousand <= 5; ++thousand) {
            const std::clock_t start = std::clock();
            const int ticksBefore = game.tally().ticks;
            while (game.tally().pieces < 1000 * thousand && !game.ending()) {
                inputs.clear();
                bot->act(game.situation(), inputs);
                for (const Input& input : inputs)
                    game.apply(input);
                game.tick();
            }
            if (game.ending()) {
                state.SkipWithError("the bot topped out");
                return;
            }
            if (thousand != 2 && thousand != 5)
                continue;
            const double microseconds = 1e6 * cpuSecondsSince(start);
            const std::string suffix = "@" + std::to_string(1000 * thousand);
            state.counters["tick_us" + suffix] = microseconds / (game.tally().ticks - ticksBefore);
            state.counters["heap_KB" + suffix] = heapKilobytes(game);
        }
    }
}

void registerBoardBenchmarks() {
    for (const physics::Backend& backend : physics::makeBackends().dynamic()) {
        benchmark::RegisterBenchmark(("FullWellAwake/" + backend.name).c_str(), fullWellAwake, backend);
        for (const PhysicsStyle style : {PhysicsStyle::Snap, PhysicsStyle::Free}) {
            const std::string name =
                (style == PhysicsStyle::Snap ? "LongGame/snap/" : "LongGame/free/") + backend.name;
            benchmark::RegisterBenchmark(name.c_str(), longGame,
                                         physics::PhysicsBoardSettings{.backend = backend, .style = style})
                ->Iterations(1)
                ->Unit(benchmark::kSecond);
        }
    }
}

} // namespace
} // namespace tumblegrid

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    tumblegrid::registerBoardBenchmarks();
    benchmark::RunSpecifiedBenchmarks();
}
