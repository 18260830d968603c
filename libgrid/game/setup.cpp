#include "libgrid/game/setup.hpp"

namespace tumblegrid::inline grid {

const SettingGroup& GameSetup::settings() {
    using S = GameSetup;
    // clang-format off
    static const auto group = SettingGroup::of<S>("Falling blocks", {
        {&S::goal, {.name = "goal", .value = ValueSpec::oneOf(goalNames().choices),
            .help = "What ends the game; tower is for physics", .scope = Scope::Both, .storedAs = "goal", .menu = {"Goal"}}},
        {&S::rows, {.name = "rows", .value = ValueSpec::integer(1, 10'000),
            .help = "The length of a sprint or a dig", .usual = "sprint 40, dig 10", .storedAs = "goal-rows",
            .menu = {"Length", "Each length has records of its own."}}},
        {&S::level, {.name = "level", .value = ValueSpec::integer(1, 99).offering({"1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "12", "15", "20", "30"}),
            .help = "The starting level", .scope = Scope::Both, .storedAs = "level",
            .menu = {"Starting level", "Faster from the start, for more points. Each has records of its own."}}},
        {&S::maxPieces, {.name = "max-pieces", .value = ValueSpec::count(),
            .help = "Stop once N pieces have landed and the board is at rest", .storedAs = "max-pieces"}},
        {&S::maxTicks, {.name = "max-ticks", .value = ValueSpec::count(),
            .help = "Stop after N ticks, of which a second has 60", .storedAs = "max-ticks"}}});
    // clang-format on
    return group;
}

const SettingGroup& VersusRules::settings() {
    using S = VersusRules;
    // clang-format off
    static const auto group = SettingGroup::of<S>("Versus", {
        {&S::firstTo, {.name = "first-to", .value = ValueSpec::integer(1, 1000).offering({"1", "2", "3", "5", "7"}),
            .help = "The rounds that win the match", .scope = Scope::Both, .storedAs = "first-to",
            .menu = {"First to", "The rounds that win the match."}}},
        {&S::table, {.name = "attack-table", .value = ValueSpec::oneOf(attackTableNames.choices),
            .help = "Whether a combo adds lines to a clear, or multiplies them", .scope = Scope::Both, .storedAs = "attack-table",
            .menu = {"Attack"}}}});
    // clang-format on
    return group;
}

Rules GameSetup::boardRules() const {
    Rules versioned = rules;
    versioned.bearsLoad = rulesVersion >= 3;
    return versioned;
}

} // namespace tumblegrid::inline grid
