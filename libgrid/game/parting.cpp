#include "libgrid/game/parting.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace tumblegrid::inline grid {
namespace {

// clang-format off
constexpr auto causeTable = std::to_array<CauseTexts>({
    {"tipped", "The piece tipped", "Here it stays", "Tipped pieces",
     "Physics parted the boards by tipping a piece.", "Physics parted the boards {} times by tipping a piece."},
    {"toppled", "The pile toppled", "Here it stands", "Topples",
     "Physics toppled the pile once.", "Physics toppled the pile {} times."},
    {"chain", "A chain: what fell filled a row", "No chain here", "Chains",
     "Physics set off a chain.", "Physics set off {} chains."},
    {"sliced", "Sliced before it was full", "Here the row stays", "Slices",
     "Physics sliced out a row that was not full.", "Physics sliced out rows that were not full, {} times."},
    {"slid", "The piece slid", "Here it stays", "Slides",
     "Physics parted the boards by letting a piece slide.", "Physics parted the boards {} times by letting a piece slide."},
    {"fell", "Blocks fell after the clear", "Here they stay", "Falls",
     "Physics let blocks fall after a clear.", "Physics let blocks fall after {} clears."},
    {"settled", "It settled differently", "Here it lies like this", "Different rests",
     "The same fall came to rest in two ways.", "The same fall came to rest in two ways, {} times."},
    {"caught", "It caught on an edge", "Here it fitted", "Catches",
     "A piece caught on an edge that it passed on the other board.", "{} pieces caught on edges that they passed on the other board."},
    {"pushed", "Holding or dragging moves it freely", "Here it went so far", "Free pushes",
     "Free steering put a piece somewhere else.", "Free steering put {} pieces somewhere else."},
    {"kicked", "The turn came out differently", "Here it turned this way", "Different turns",
     "The boards took one turn differently.", "The boards took {} turns differently."},
    {"blocked", "One board blocked the move", "Here it ended up", "Blocked moves",
     "One board blocked a move that the other allowed.", "One board blocked {} moves that the other allowed."},
    {"locked", "It locked sooner", "Here it moved on", "Early locks",
     "A piece locked on one board while it still moved on the other.", "{} pieces locked on one board while they still moved on the other."},
    {"spared", "Here play goes on", "", "Reprieves",
     "The same pile ended the game on only one board.", "The same pile ended the game on only one board, {} times."},
    {"steered", "It was played differently", "", "Different moves",
     "The two sides played a piece differently.", "The two sides played {} pieces differently."},
    {"garbage", "Wider gaps, or these rows would be sliced out", "", "Different garbage",
     "The boards began with different garbage.", "The boards began with different garbage, {} times."}});
// clang-format on
static_assert(causeTable.size() == static_cast<std::size_t>(Cause::Garbage) + 1);

std::span<const Parting> partingsUpTo(std::span<const Parting> partings, int tick) {
    return {partings.begin(), std::ranges::upper_bound(partings, tick, {}, &Parting::tick)};
}

bool standsAt(const Parting& parting, int tick) {
    return !parting.mended || tick < *parting.mended;
}

} // namespace

std::span<const CauseTexts> causes() {
    return causeTable;
}

const CauseTexts& textsOf(Cause cause) {
    return causeTable[static_cast<std::size_t>(cause)];
}

const Parting* apartSince(std::span<const Parting> partings, int tick) {
    for (const Parting& parting : partingsUpTo(partings, tick))
        if (standsAt(parting, tick))
            return &parting;
    return nullptr;
}

const Parting* partingShownAt(std::span<const Parting> partings, int tick) {
    const Parting* shown = nullptr;
    for (const Parting& parting : partingsUpTo(partings, tick))
        if (shown == nullptr || parting.fresh || parting.tick >= shown->tick + partingShownTicks)
            shown = &parting;
    return shown != nullptr && tick < shown->tick + partingShownTicks && standsAt(*shown, tick) ? shown
                                                                                                : nullptr;
}

double slowMotionAt(std::span<const Parting> partings, int tick) {
    constexpr double slowest = 0.25;
    constexpr double slowTicks = 36;
    const Parting* shown = partingShownAt(partings, tick);
    if (shown == nullptr || !shown->fresh)
        return 1;
    const double over = std::min((tick - shown->tick) / slowTicks, 1.0);
    return std::lerp(slowest, 1.0, over * over * over);
}

} // namespace tumblegrid::inline grid
