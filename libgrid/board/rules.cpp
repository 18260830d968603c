#include "libgrid/board/rules.hpp"

#include <algorithm>

namespace tumblegrid::inline grid {
namespace {

/// 2 rows a second, and half a row more each level, up to 30.
constexpr auto classicGravity = [] {
    std::array<FallSpeed, 57> speeds{};
    for (int i = 0; i < std::ssize(speeds); ++i)
        speeds[i] = 2 * rowPerSecond + i * rowPerSecond / 2;
    return speeds;
}();

/// Seconds a row = (0.8 - 0.007 (level - 1)) ^ (level - 1), as a table so that replays do not depend on
/// pow().
constexpr auto modernGravity = [] {
    constexpr std::array<FallSpeed, 19> microsecondsPerRow{
        1000000, 793000, 617796, 472729, 355197, 262004, 189677, 134735, 93882, 64152,
        42976,   28218,  18153,  11439,  7059,   4264,   2520,   1457,   824};
    std::array<FallSpeed, microsecondsPerRow.size()> speeds{};
    for (std::size_t i = 0; i < speeds.size(); ++i)
        speeds[i] =
            std::min(rowPerSecond * 1'000'000 / microsecondsPerRow[i], 20 * ticksPerSecond * rowPerSecond);
    return speeds;
}();

template <std::size_t Tests>
using KickTable = std::array<std::array<Cell, Tests>, 4>;

// Each table is indexed by the state that the turn starts from: spawn, right, upside down, left.
constexpr KickTable<5> clockwiseKicks{{{{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
                                       {{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}},
                                       {{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}},
                                       {{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}}}};
constexpr KickTable<5> longClockwiseKicks{{{{{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
                                           {{{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
                                           {{{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
                                           {{{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}}}};
constexpr KickTable<6> halfTurnKicks{{{{{0, 0}, {0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}}},
                                      {{{0, 0}, {1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}}},
                                      {{{0, 0}, {0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}}},
                                      {{{0, 0}, {-1, 0}, {-1, 2}, {-1, 1}, {0, 2}, {0, 1}}}}};

/// The anticlockwise kicks: the clockwise kicks of the reverse turn, negated.
constexpr KickTable<5> turnedBack(const KickTable<5>& clockwise) {
    KickTable<5> table{};
    for (int from = 0; from < 4; ++from)
        for (int test = 0; test < 5; ++test)
            table[from][test] = Cell{} - clockwise[(from + 3) & 3][test];
    return table;
}

constexpr KickTable<5> anticlockwiseKicks = turnedBack(clockwiseKicks);
constexpr KickTable<5> longAnticlockwiseKicks = turnedBack(longClockwiseKicks);
constexpr std::array<Cell, 1> inPlaceOnly{};

} // namespace

Rules Rules::of(Ruleset ruleset) {
    if (ruleset == Ruleset::Classic)
        return {.gravity = classicGravity};
    return {.ruleset = ruleset,
            .width = 10,
            .height = 20,
            .hiddenRows = maxHiddenRows,
            .kicks = true,
            .spawnAbove = true,
            .lockDelay = 30,
            .lockResets = 15,
            .clearTicks = 0,
            .smoothFall = false,
            .bag = true,
            .hold = true,
            .previews = 5,
            .bonuses = true,
            .marathonRows = 150,
            .gravity = modernGravity};
}

const SettingGroup& RulesChoice::settings() {
    using S = RulesChoice;
    constexpr std::string_view ownRecords = "Each size of field has records of its own.";
    // clang-format off
    static const auto group = SettingGroup::of<S>("Falling blocks", {
        {&S::ruleset, {.name = "rules", .value = ValueSpec::oneOf(rulesetNames.choices),
            .help = "18x19 without kicks, or 10x20 with kicks, hold and spins", .scope = Scope::Both, .storedAs = "rules",
            .menu = {"Rules"}}},
        {&S::width, {.name = "width", .value = ValueSpec::integer(minFieldSide, maxFieldWidth).offering({"4", "6", "8", "10", "12", "14", "18", "24", "32"}),
            .help = "Columns, 4 to 32", .scope = Scope::Both, .usual = "classic 18, modern 10", .storedAs = "width",
            .menu = {"Columns", ownRecords}}},
        {&S::height, {.name = "height", .value = ValueSpec::integer(minFieldSide, maxFieldHeight).offering({"8", "12", "16", "19", "20", "24", "30", "40", "60"}),
            .help = "Rows, 4 to 60", .scope = Scope::Both, .usual = "classic 19, modern 20", .storedAs = "height",
            .menu = {"Rows", ownRecords}}},
        {&S::falls, {.name = "fall", .value = ValueSpec::onOff(), .help = "Off: a piece comes down only when it is dropped", .usual = "on", .storedAs = "fall"}},
        {&S::locksAlone, {.name = "auto-lock", .value = ValueSpec::onOff(), .help = "Off: only a hard drop locks a piece", .usual = "on", .storedAs = "auto-lock"}}});
    // clang-format on
    return group;
}

Rules RulesChoice::rules() const {
    Rules chosen = Rules::of(ruleset);
    chosen.width = width.value_or(chosen.width);
    chosen.height = height.value_or(chosen.height);
    chosen.falls = falls;
    chosen.locksAlone = locksAlone;
    return chosen;
}

FallSpeed Rules::fallSpeed(int level) const {
    return gravity[std::clamp(level, 1, static_cast<int>(gravity.size())) - 1];
}

Placement Rules::spawn(const Shape& shape) const {
    const auto [lowest, highest] = std::ranges::minmax(shape.cells(), {}, &Cell::y);
    return {{(width - shape.side()) / 2, spawnAbove ? height - lowest.y : height - 1 - highest.y}};
}

std::span<const Cell> Rules::kickTests(const Shape& shape, int from, int quarters) const {
    if (!kicks || shape.side() == 2)
        return inPlaceOnly;
    if (quarters == 2)
        return halfTurnKicks[from];
    if (shape.side() == 4)
        return (quarters == 1 ? longClockwiseKicks : longAnticlockwiseKicks)[from];
    return (quarters == 1 ? clockwiseKicks : anticlockwiseKicks)[from];
}

bool Rules::spins(const Shape& shape) const {
    constexpr std::array<Cell, 4> standardT{{{0, 1}, {1, 1}, {1, 2}, {2, 1}}};
    return bonuses && shape.side() == 3 && std::ranges::equal(shape.cells(), standardT);
}

} // namespace tumblegrid::inline grid
