#include "libgrid/game/handling.hpp"

#include "libpuzzle/base/tick_clock.hpp"

#include <fmt/format.h>

#include <string>

namespace tumblegrid::inline grid {
namespace {

std::string asTime(int ticks) {
    return fmt::format("{} ms", (ticks * 1000 + ticksPerSecond / 2) / ticksPerSecond);
}

std::string asRepeat(int ticks) {
    return ticks == 0 ? "Instant" : asTime(ticks);
}

std::string asFactor(int factor) {
    return factor >= Handling::instantDrop ? "Instant" : fmt::format("{}×", factor);
}

} // namespace

const SettingGroup& Handling::settings() {
    using S = Handling;
    // clang-format off
    static const auto group = SettingGroup::of<S>("Handling, in ticks of 1/60 s", {
        {&S::delay, {.name = "das", .value = ValueSpec::integer(1, 30).offering({"10"}), .help = "Auto-shift delay: from a press to its first repeat",
            .scope = Scope::Both, .usual = "classic 6, modern 10", .storedAs = "shift-delay",
            .menu = {"Auto-shift delay (DAS)", "From a press to its first repeat. Usual: 100 ms classic, 167 ms modern. It applies from the next game.", "Handling", "Usual", asTime}}},
        {&S::repeat, {.name = "arr", .value = ValueSpec::integer(0, 30).offering({"2"}), .help = "Between repeats; 0 is straight to the wall",
            .scope = Scope::Both, .usual = "classic 6, modern 2", .storedAs = "shift-repeat",
            .menu = {"Repeat rate (ARR)", "Between repeats; instant is straight to the wall. Usual: 100 ms classic, 33 ms modern. It applies from the next game.", "Handling", "Usual", asRepeat}}},
        {&S::delayCut, {.name = "dcd", .value = ValueSpec::integer(0, 30), .help = "Delay cut: repeats wait this long after a turn or a new piece",
            .scope = Scope::Both, .storedAs = "delay-cut",
            .menu = {"Delay cut (DCD)", "Repeats wait this long after a turn or a new piece. It applies from the next game.", "Handling", {}, asTime}}},
        {&S::softDropFactor, {.name = "sdf", .value = ValueSpec::integer(1, instantDrop).offering({"20"}), .help = "Soft-drop factor; 41 is instant",
            .scope = Scope::Both, .usual = "classic 30 rows a second, modern 20", .storedAs = "soft-drop-factor",
            .menu = {"Soft-drop factor", "Times gravity. Usual: 30 rows a second classic, 20 times modern. It applies from the next game.", "Handling", "Usual", asFactor}}},
        {&S::keepCharge, {.name = "keep-charge", .value = ValueSpec::onOff(), .help = "With both directions held and one released, the other repeats at once",
            .scope = Scope::Both, .storedAs = "keep-charge",
            .menu = {"Keep the charge", "With both directions held and one released, the other repeats at once. Off: it moves once and waits again.", "Handling"}}}});
    // clang-format on
    return group;
}

} // namespace tumblegrid::inline grid
