#include "libgrid/board/world_overrides.hpp"

namespace tumblegrid::inline grid {

const SettingGroup& WorldOverrides::settings() {
    using S = WorldOverrides;
    // clang-format off
    static const auto group = SettingGroup::of<S>("Physical world", {
        {&S::gravity, {.name = "gravity", .value = ValueSpec::number(0, 200).offering({"3", "10", "20", "40", "80"}),
            .help = "Cells a second squared", .scope = Scope::Both, .usual = "20", .storedAs = "gravity",
            .menu = {"Gravity", "Cells a second squared. Changed physics has records of its own.", "Physics", "20"}}},
        {&S::friction, {.name = "friction", .value = ValueSpec::number(0, 10).offering({"0", "0.1", "0.3", "0.5", "0.8", "1", "2"}),
            .help = "Of bodies that have no material of their own", .scope = Scope::Both, .storedAs = "friction",
            .menu = {"Friction", "From ice to rubber. Changed physics has records of its own.", "Physics", "0.8"}}},
        {&S::restitution, {.name = "restitution", .value = ValueSpec::number(0, 1).offering({"0", "0.2", "0.4", "0.6", "0.8"}),
            .help = "How much they bounce", .scope = Scope::Both, .usual = "0", .storedAs = "restitution",
            .menu = {"Bounce", "From clay to a ball. Changed physics has records of its own.", "Physics", "0"}}},
        {&S::stepRate, {.name = "step-rate", .value = ValueSpec::oneOf({}).offering({"60", "120", "180", "240", "360", "480"}),
            .help = "Engine steps a second", .scope = Scope::Both, .usual = "120", .storedAs = "step-rate",
            .menu = {"Steps a second", "More is steadier and costs more. Changed physics has records of its own.", "Physics", "120"}}},
        {&S::sleeping, {.name = "sleeping", .value = ValueSpec::onOff(),
            .help = "Bodies at rest sleep", .scope = Scope::Both, .usual = "on", .storedAs = "sleeping",
            .menu = {"Sleeping", "Bodies at rest cost nothing until disturbed. Changed physics has records of its own.", "Physics", "on"}}}});
    // clang-format on
    return group;
}

} // namespace tumblegrid::inline grid
