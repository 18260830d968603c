// Who wins each stage of the tower: the bot three games in four, and a player who only drops, none.
// Gold goes to a player who ignores balance on at most one stage in five, and every gold can be won.
// The counters are the result; the time is that of all the games. TUMBLEGRID_SEEDS plays fewer than 100.

#include "assets/assets.hpp"
#include "libgrid/board/block_files.hpp"
#include "libgrid/records/tower_stages.hpp"
#include "libphysics/backends/backends.hpp"
#include "libphysics/scene/file/scene_file.hpp"
#include "tests/benchmarks/targets.hpp"
#include "tests/support/soak/tower_game.hpp"

#include <cstdlib>
#include <valarray>

namespace tumblegrid::physics {
namespace {

int seedCount() {
    const char* given = std::getenv("TUMBLEGRID_SEEDS"); // NOLINT(concurrency-mt-unsafe): there is one thread
    return given != nullptr ? std::stoi(given) : 100;
}

void playByBot(benchmark::State& state, const PhysicsBoardSettings& settings) {
    const int seeds = seedCount();
    double wins = 0;
    double height = 0;
    double ticks = 0;
    while (state.KeepRunning())
        for (int seed = 1; seed <= seeds; ++seed) {
            const Snapshot last = playTower(settings, seed).last;
            wins += last.ending == Ending::Goal ? 1 : 0;
            height += last.board.tower->reached;
            ticks += last.tally.ticks;
        }
    state.counters = {{"mean_height", height / seeds}, {"mean_seconds", ticks / ticksPerSecond / seeds}};
    if (settings.stage->tower->kind != TowerKind::Climb)
        atLeast(state, 0.75, "share_won", wins / seeds);
}

void playUnsteered(benchmark::State& state, const PhysicsBoardSettings& settings) {
    const int seeds = seedCount();
    double wins = 0;
    while (state.KeepRunning())
        for (int seed = 1; seed <= seeds; ++seed)
            wins += playTower(settings, seed, state.range(0)).last.ending == Ending::Goal ? 1 : 0;
    atMost(state, 0, "wins", wins);
}

/// For each seed, 1 if the game wins gold. The feats were set on the first seeds, so these start at 1001.
std::valarray<double> goldsOn(const TowerStage& stage, const Backend& backend,
                              const SkylineWeights& weights) {
    std::valarray<double> golds(seedCount());
    for (int seed = 1001; seed <= 1000 + seedCount(); ++seed) {
        const MatchSetup setup{
            .game = {.shapes = standardShapes(), .goal = Goal::Tower},
            .sides = {{.board = {.kind = BoardChoice::Kind::Physics, .stage = stage.stage}}}};
        const Snapshot last =
            playTower({.backend = backend, .stage = loadScene(stage.stage.name, "stages")}, seed, weights)
                .last;
        golds[seed - 1001] = medalOf(GameRecord::of(setup, {{last}}, false)) == Medal::Gold ? 1 : 0;
    }
    return golds;
}

/// The bot, as it would play for gold: narrow and tall, or in a fit as wide as will stand.
SkylineWeights ambitiousOn(const TowerStage& stage) {
    SkylineWeights weights = towerWeights;
    weights.height = stage.kind == TowerKind::Fit ? 4 : -0.7;
    weights.overhang = stage.kind == TowerKind::Fit ? 0.5 : 30;
    return weights;
}

void playForGold(benchmark::State& state, const Backend& backend) {
    const std::span stages = std::span(towerStages()).first(stageNames.size() - 1);
    const auto count = static_cast<double>(stages.size());
    const double games = count * seedCount();
    std::valarray<double> careless(seedCount());
    double ambitious = 0;
    double everCareless = 0;
    double everAmbitious = 0;
    while (state.KeepRunning())
        for (const TowerStage& stage : stages) {
            const std::valarray<double> bySkyline = goldsOn(stage, backend, skylineAlone());
            const double byBalance = goldsOn(stage, backend, ambitiousOn(stage)).sum();
            careless += bySkyline;
            ambitious += byBalance;
            everCareless += bySkyline.max();
            everAmbitious += byBalance > 0 ? 1 : 0;
        }
    state.counters = {{"balanced_share", ambitious / games}, {"skyline_stages_ever", everCareless}};
    atMost(state, 0.2, "skyline_share", careless.sum() / games);
    atMost(state, count / 5, "skyline_stages_in_best_run", careless.max());
    atLeast(state, count, "balanced_stages_ever", everAmbitious);
}

void registerStages() {
    const BackendRegistry backends = makeBackends();
    for (const Backend& backend : backends.dynamic())
        benchmark::RegisterBenchmark(("gold/" + backend.name).c_str(), playForGold, backend)->Iterations(1);
    for (const Backend& backend : backends.all())
        for (const std::string& stage :
             backend.dynamics ? assets::list("stages") : std::vector<std::string>{}) {
            const PhysicsBoardSettings settings{.backend = backend, .stage = loadScene(stage, "stages")};
            const std::string name = backend.name + "/" + stage;
            benchmark::RegisterBenchmark(("bot/" + name).c_str(), playByBot, settings)->Iterations(1);
            for (const int pace : unsteeredPaces)
                benchmark::RegisterBenchmark(("unsteered/" + name).c_str(), playUnsteered, settings)
                    ->Arg(pace)
                    ->Iterations(1);
        }
}

} // namespace
} // namespace tumblegrid::physics

int main(int argc, char** argv) {
    tumblegrid::physics::registerStages();
    return tumblegrid::runBenchmarks(argc, argv);
}
