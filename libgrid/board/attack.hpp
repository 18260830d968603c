#pragma once

#include "libgrid/board/rules.hpp"

#include <cstdint>

namespace tumblegrid::inline grid {

enum class AttackTable : std::uint8_t { Standard, Multiplier };
inline const Names<AttackTable> attackTableNames{
    "attack table",
    {{"standard", "Standard", "A combo adds up to five lines to each clear."},
     {"multiplier", "Multiplier", "Each step of a combo adds a quarter to the clear."}}};

/// The shortest time that attack lines wait before they can enter.
inline constexpr int garbageDelayTicks = 20;
inline constexpr int maxRowsPerLock = 8;

/// A clear, as an attack table sees it.
struct Clear {
    int rows = 0;
    Spin spin = Spin::None;
    int combo = 0; ///< The number of consecutive pieces before this one that cleared rows.
    bool backToBack = false;
    bool perfect = false;
};

/// Whether a clear starts or keeps a back-to-back run. Any other clear ends it.
constexpr bool isDifficult(int rows, Spin spin) {
    return rows >= 4 || spin != Spin::None;
}

/// After this long, a round of versus comes under pressure: see pressureAt().
inline constexpr int ticksBeforePressure = 180 * ticksPerSecond;

/// The multiplier on attacks, in thousandths: 1000 until `ticksBeforePressure`, then 8 more each second.
constexpr int pressureAt(int ticks) {
    return 1000 + (ticks > ticksBeforePressure ? 8 * ((ticks - ticksBeforePressure) / ticksPerSecond) : 0);
}

/// The lines that a clear of at least one row earns.
int attackOf(const Clear& clear, AttackTable table, int pressure = pressureAt(0));

} // namespace tumblegrid::inline grid
