// physics_soak [GAMES [PIECES [FILTER]]] plays GAMES games for each style, backend and player, and prints a
// row for each. Seeds count from 1; the control scheme changes with every game and the ruleset with every
// second one. The tower's rows go through its stages. FILTER keeps the rows whose name contains it. It fails
// if any game has a fault, or if a well's row discards 2% of its area or more.

#include "libgrid/records/tower_stages.hpp"
#include "libphysics/backends/backends.hpp"
#include "libphysics/scene/file/scene_file.hpp"
#include "tests/support/soak/soak_game.hpp"

#include <fmt/format.h>

#include <array>

namespace tumblegrid::physics {
namespace {

struct SoakPlan {
    int games = 200;
    int pieces = 150;
    std::string filter;
};

bool soakRow(const SoakPlan& plan, PhysicsBoardSettings settings, SoakPlayer player) {
    const std::string name =
        fmt::format("{} {} {}",
                    settings.stage                         ? "tower"
                    : settings.style == PhysicsStyle::Snap ? "snap"
                                                           : "free",
                    settings.backend.name,
                    std::array{"bot", "random", "besieged", "powers"}.at(static_cast<std::size_t>(player)));
    if (name.find(plan.filter) == std::string::npos)
        return true;
    Tally total;
    AreaTotals area;
    int faults = 0;
    int toppedOut = 0;
    for (int seed = 1; seed <= plan.games; ++seed) {
        settings.control = seed % 2 == 1 ? Steering::Steps : Steering::Force;
        settings.rules = Rules::of((seed - 1) % 4 < 2 ? Ruleset::Classic : Ruleset::Modern);
        if (settings.stage)
            settings.stage = loadScene(stageNames[seed % stageNames.size()], "stages");
        const SoakReport report = soakGame(settings, player, seed, plan.pieces);
        total.pieces += report.tally.pieces;
        total.lines += report.tally.lines;
        area.spawned += report.area.spawned;
        area.discarded += report.area.discarded;
        toppedOut += report.toppedOut ? 1 : 0;
        if (!report.fault.empty()) {
            ++faults;
            fmt::print("{}, seed {}, {}\n", name, seed, report.fault);
        }
    }
    const double discarded = 100 * area.discarded / area.spawned;
    fmt::print("{:20} {:7} pieces {:6} rows {:4} topped out {:5.2f}% discarded {:3} faults\n", name,
               total.pieces, total.lines, toppedOut, discarded, faults);
    return std::fflush(stdout) == 0 && faults == 0 && (discarded < 2 || settings.stage);
}

bool soak(const SoakPlan& plan) {
    bool sound = true;
    const BackendRegistry backends = makeBackends();
    for (const PhysicsStyle style : {PhysicsStyle::Snap, PhysicsStyle::Free})
        for (const Backend& backend : backends.all())
            for (const SoakPlayer player :
                 {SoakPlayer::Bot, SoakPlayer::RandomKeys, SoakPlayer::Besieged, SoakPlayer::Powers})
                if (backend.dynamics || (style == PhysicsStyle::Snap && player != SoakPlayer::Powers))
                    sound &= soakRow(plan, {.backend = backend, .style = style}, player);
    for (const Backend& backend : backends.dynamic())
        sound &= soakRow(plan, {.backend = backend, .stage = Scene{}}, SoakPlayer::Powers);
    return sound;
}

} // namespace
} // namespace tumblegrid::physics

int main(int argc, char** argv) try {
    tumblegrid::physics::SoakPlan plan;
    if (argc > 1)
        plan.games = std::stoi(argv[1]);
    if (argc > 2)
        plan.pieces = std::stoi(argv[2]);
    if (argc > 3)
        plan.filter = argv[3];
    return tumblegrid::physics::soak(plan) ? 0 : 1;
} catch (const std::exception& error) {
    std::printf("physics_soak [GAMES [PIECES [FILTER]]]: %s\n", error.what());
    return 1;
}
