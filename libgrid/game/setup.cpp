#include "libgrid/game/setup.hpp"

namespace tumblegrid::inline grid {

const SettingGroup& GameSetup::settings() {
    using S = GameSetup;
    // clang-format off
    static const auto group = SettingGroup::of<S>("Falling blocks", {
        {&S::goal, {.name = "goal", .value = ValueSpec::oneOf(goalNames().choices),
            .help = "What ends the game; tower is for physics", .scope = Scope::Both, .storedAs = "goal", .menu = {"Goal"}}},
        {&S::maxPieces, {.name = "max-pieces", .value = ValueSpec::count(),
            .help = "Stop once N pieces have landed and the board is at rest", .storedAs = "max-pieces"}},
        {&S::maxTicks, {.name = "max-ticks", .value = ValueSpec::count(),
            .help = "Stop after N ticks, of which a second has 60", .storedAs = "max-ticks"}}});
    // clang-format on
    return group;
}

} // namespace tumblegrid::inline grid
