#include "libgrid/game/handling.hpp"

#include "libpuzzle/base/tick_clock.hpp"
#include "libpuzzle/base/translate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

namespace tumblegrid::inline grid {
namespace {

constexpr int longestTime = 30;
constexpr double tickMilliseconds = 1000.0 / ticksPerSecond;

std::string asTime(double ticks) {
    return tr("{:.0f} ms ({:g})", ticks * tickMilliseconds, ticks);
}

std::string asRepeat(double ticks) {
    return ticks == 0 ? tr("Instant") : asTime(ticks);
}

std::string asFactor(double factor) {
    return factor >= Handling::instantDrop ? tr("Instant") : fmt::format("{:g}×", factor);
}

/// The members as integers. Replays store indices into this list, so its order is fixed.
std::array<int, 5> numbersOf(const Handling& handling) {
    return {Handling::toSteps(handling.delay), Handling::toSteps(handling.repeat),
            Handling::toSteps(handling.delayCut), handling.softDropFactor, handling.keepCharge ? 1 : 0};
}

} // namespace

int Handling::toSteps(double ticks) {
    return static_cast<int>(std::lround(ticks * stepsPerTick));
}

bool Handling::fractional() const {
    return toSteps(delay) % stepsPerTick != 0 || toSteps(repeat) % stepsPerTick != 0 ||
           toSteps(delayCut) % stepsPerTick != 0;
}

std::vector<Input> Handling::changesTo(const Handling& other) const {
    const std::array from = numbersOf(*this);
    const std::array to = numbersOf(other);
    std::vector<Input> changes;
    for (std::size_t member = 0; member < to.size(); ++member)
        if (from[member] != to[member])
            changes.push_back({Input::Kind::Tune,
                               {},
                               static_cast<std::int16_t>(to[member]),
                               static_cast<std::int16_t>(member)});
    return changes;
}

void Handling::tune(const Input& change) {
    constexpr std::array times{&Handling::delay, &Handling::repeat, &Handling::delayCut};
    if (const auto member = static_cast<std::size_t>(change.y); member < times.size())
        this->*times[member] = 1.0 * std::clamp<int>(change.x, 0, longestTime * stepsPerTick) / stepsPerTick;
    else if (member == times.size())
        softDropFactor = std::clamp<int>(change.x, 0, instantDrop);
    else
        keepCharge = change.x != 0;
}

const SettingGroup& Handling::settings() {
    using S = Handling;
    // clang-format off
    static const auto group = SettingGroup::of<S>("Handling, in ticks of 1/60 s (16.7 ms), with fractions", {
        {&S::delay, {.name = "das", .value = ValueSpec::number(1, longestTime).offering({"10"}), .help = "Auto-shift delay: from a press to its first repeat",
            .scope = Scope::Both, .usual = "classic 6, modern 10", .storedAs = "shift-delay",
            .menu = {"Shift delay (DAS)", "Ticks from a press to its first repeat. Until you set it: 6 by classic rules, 10 by modern ones.", "Handling", "6 or 10", asTime, 0.1, tickMilliseconds}}},
        {&S::repeat, {.name = "arr", .value = ValueSpec::number(0, longestTime).offering({"2"}), .help = "Between repeats; 0 is straight to the wall",
            .scope = Scope::Both, .usual = "classic 6, modern 2", .storedAs = "shift-repeat",
            .menu = {"Repeat rate (ARR)", "Ticks between repeats; instant is straight to the wall. Until you set it: 6 by classic rules, 2 by modern ones.", "Handling", "6 or 2", asRepeat, 0.1, tickMilliseconds}}},
        {&S::delayCut, {.name = "dcd", .value = ValueSpec::number(0, longestTime), .help = "Delay cut: repeats wait this long after a turn or a new piece",
            .scope = Scope::Both, .storedAs = "delay-cut",
            .menu = {"Delay cut (DCD)", "Repeats wait this many ticks after a turn or a new piece.", "Handling", {}, asTime, 0.1, tickMilliseconds}}},
        {&S::softDropFactor, {.name = "sdf", .value = ValueSpec::integer(1, instantDrop).offering({"20"}), .help = "Soft-drop factor; 41 is instant",
            .scope = Scope::Both, .usual = "classic 30 rows a second, modern 20", .storedAs = "soft-drop-factor",
            .menu = {"Soft-drop factor", "Times gravity. Until you set it: 30 rows a second by classic rules, 20 times by modern ones.", "Handling", "30/s or 20×", asFactor}}},
        {&S::keepCharge, {.name = "keep-charge", .value = ValueSpec::onOff(), .help = "With both directions held and one released, the other repeats at once",
            .scope = Scope::Both, .storedAs = "keep-charge",
            .menu = {"Keep the charge", "With both directions held and one released, the other repeats at once. Off: it moves once and waits again.", "Handling"}}}});
    // clang-format on
    return group;
}

} // namespace tumblegrid::inline grid
