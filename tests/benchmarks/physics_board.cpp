// What a physics board costs beside the engine inside it, and what grows over a long game.

#include "libphysics/board/physics_board.hpp"

#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/store/game_store.hpp"
#include "libgrid/board/block_files.hpp"
#include "libgrid/board/tipping.hpp"
#include "libphysics/backends/backends.hpp"
#include "libphysics/world/world.hpp"
#include "libpuzzle/base/random.hpp"
#include "tests/benchmarks/targets.hpp"
#include "tests/support/files.hpp"
#include "tests/support/grid/grid_player.hpp"

#include <malloc.h>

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
    atMost(state, 1.5, "tick_vs_engine", inBoard / inEngine);
}

/// Each piece is steered for half a second, and then dropped anywhere on a well that is nearly full. The same
/// drops are made on the same piles, with and without their weight.
void fullSnapWell(benchmark::State& state, const physics::Backend& backend) {
    physics::PhysicsBoardSettings settings{.backend = backend};
    settings.rules.height = 40;
    physics::PhysicsBoard filled(settings);
    fillWell(filled, 70);
    BoardView full;
    filled.describe(full);

    struct Cost {
        double seconds = 0;
        int ticks = 0;
    };
    std::array<std::array<Cost, 2>, 2> costs{}; // By whether the drop topples something, then by the rules.
    double slowestForecast = 0;
    Random random(1, Stream::Player);
    for ([[maybe_unused]] const auto iteration : state) {
        const Shape& shape = standardShapes()[random.below(7)];
        const int turns = random.below(4);
        const int column = random.below(17) - 8;
        bool topples = false;
        for (const int bearsLoad : {1, 0}) {
            settings.rules.bearsLoad = bearsLoad != 0;
            physics::PhysicsBoard board(settings);
            board.setPile(full.pile);
            Events events;
            int tick = 0;
            const double seconds = cpuSecondsOf([&] {
                board.spawn(shape, turns, events);
                for (; !board.atRest(); ++tick) {
                    if (tick < std::abs(column))
                        board.steer(Shift{column < 0 ? -1 : 1}, events);
                    if (tick == ticksPerSecond / 2) {
                        full.piece = board.piece();
                        board.steer(HardDrop{}, events);
                    }
                    board.step({.fallSpeed = 2 * rowPerSecond}, events);
                }
            });
            topples = topples || std::ranges::any_of(events, [](const Event& happened) {
                          return std::holds_alternative<event::Toppled>(happened);
                      });
            costs[topples ? 1 : 0][bearsLoad].seconds += seconds;
            costs[topples ? 1 : 0][bearsLoad].ticks += tick;
        }
        slowestForecast = std::max(slowestForecast, cpuSecondsOf([&] { FallForecast().update(full); }));
    }
    const auto tickOf = [](const Cost& cost) { return cost.seconds / cost.ticks; };
    state.counters["toppling_tick_us"] = 1e6 * tickOf(costs[1][1]);
    state.counters["toppling_vs_frozen"] = tickOf(costs[1][1]) / tickOf(costs[1][0]);
    state.counters["slowest_forecast_us"] = 1e6 * slowestForecast;
    atMost(state, 1.5, "tick_vs_frozen", tickOf(costs[0][1]) / tickOf(costs[0][0]));
}

double heapKilobytes() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1024;
}

/// A recorded match that is saved as the window saves it.
class LongGame {
public:
    /// In seconds of processor time.
    struct Costs {
        double tick = 0; ///< On the thread that plays, with the bot and its share of the copying.
        double copy = 0; ///< Of what is new, for a save: the pause that a player might feel.
        double save = 0; ///< Packing and storing that copy, which the window does on another thread.
    };

    explicit LongGame(const std::string& board)
        : m_match(matchOf({.shapes = standardShapes(), .goal = Goal::Practice, .seed = 1}, {board},
                          PlayerKind::Bot),
                  blocks::makeBoard) {}

    bool over() const { return m_match.over(); }
    int pieces() const { return m_match.game().tally().pieces; }

    void play(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            m_match.tick();
            m_match.takeEvents();
        }
    }

    /// The first save is whole.
    void beginSaving() { m_store.keep(blocks::recordOf(m_match), m_match.savedGame(), m_slot); }

    /// From one save to the next.
    void playAndSave(Costs& total) {
        const ReplayMark saved = m_match.mark();
        const double playing = cpuSecondsOf([&] { play(ticksPerSecond); });
        Continuation part;
        GameRecord card;
        const double copying = cpuSecondsOf([&] {
            part = m_match.since(saved);
            card = blocks::recordOf(m_match);
        });
        total.tick += (playing + copying) / ticksPerSecond;
        total.copy += copying;
        total.save += cpuSecondsOf([&] { m_store.extend(card, part, m_slot); });
    }

private:
    Match m_match;
    TempFolder m_folder;
    blocks::GameStore m_store{m_folder.path(), [](const std::string&) {}};
    blocks::GameSlot m_slot;
};

/// The bot's second thousand pieces, by when the pile has its usual height, against its fifth. They are
/// played in two games that take turns, so that a change in the machine's load falls on both alike.
void longGame(benchmark::State& state, const std::string& board) {
    while (state.KeepRunning()) {
        const auto heapAfter = [](LongGame& game, int pieces) {
            while (game.pieces() < pieces && !game.over())
                game.play(1);
            return heapKilobytes();
        };
        LongGame young(board);
        LongGame old(board);
        heapAfter(young, 1000);
        const double heapBefore = heapAfter(old, 1000);
        const double heapGrowth = heapAfter(old, 4000) - heapBefore;

        young.beginSaving();
        old.beginSaving();
        LongGame::Costs early;
        LongGame::Costs late;
        int saves = 0;
        for (; old.pieces() < 5000 && !old.over(); ++saves) {
            young.playAndSave(early);
            old.playAndSave(late);
        }
        require(state, !old.over(), "the bot lasts for 5,000 pieces");
        for (const auto& [when, costs] : {std::pair{"early", early}, {"late", late}}) {
            state.counters[when + std::string("_tick_us")] = 1e6 * costs.tick / saves;
            state.counters[when + std::string("_copy_ms")] = 1e3 * costs.copy / saves;
            state.counters[when + std::string("_save_ms")] = 1e3 * costs.save / saves;
        }
        atMost(state, 1.25, "late_vs_early_tick", late.tick / early.tick);
        atMost(state, 1000.0 / ticksPerSecond, "late_copy_ms", 1e3 * late.copy / saves);
        atMost(state, 1.25, "late_vs_early_save", late.save / early.save);
        atMost(state, 2, "heap_KB_per_piece", heapGrowth / 3000);
    }
}

void registerBoardBenchmarks() {
    for (const physics::Backend& backend : physics::makeBackends().dynamic()) {
        benchmark::RegisterBenchmark(("FullWellAwake/" + backend.name).c_str(), fullWellAwake, backend);
        benchmark::RegisterBenchmark(("FullSnapWell/" + backend.name).c_str(), fullSnapWell, backend)
            ->Iterations(500);
        for (const std::string style : {"snap", "free"}) {
            const std::string board = "physics:" + style + ":" + backend.name;
            benchmark::RegisterBenchmark(("LongGame/" + board).c_str(), longGame, board)
                ->Iterations(1)
                ->Unit(benchmark::kSecond);
        }
    }
}

} // namespace
} // namespace tumblegrid

int main(int argc, char** argv) {
    tumblegrid::registerBoardBenchmarks();
    return tumblegrid::runBenchmarks(argc, argv);
}
