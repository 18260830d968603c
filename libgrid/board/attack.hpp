#pragma once

#include "libgrid/board/rules.hpp"

#include <cstdint>

namespace tumblegrid::inline grid {

enum class AttackTable : std::uint8_t { Standard, Multiplier };
inline const Names<AttackTable> attackTableNames{
    "attack table",
    {{"standard", "Standard", "A combo adds up to five lines to each clear."},
     {"multiplier", "Multiplier", "Each step of a combo adds a quarter to the clear."}}};

inline constexpr int garbageDelayTicks = 20; ///< The least that lines wait before they can enter.
inline constexpr int maxRowsALock = 8;

/// A clear, as an attack table sees it.
struct Clear {
    int rows = 0;
    Spin spin = Spin::None;
    int combo = 0; ///< Clearing pieces in a row before this one.
    bool backToBack = false;
    bool perfect = false;
};

/// Whether a clear starts or keeps a back-to-back run. Any other clear ends it.
constexpr bool isDifficult(int rows, Spin spin) {
    return rows >= 4 || spin != Spin::None;
}

/// For this long a round of versus stays as it began.
inline constexpr int ticksBeforePressure = 180 * ticksPerSecond;

/// In thousandths: 1000 while the round is calm, and 8 more each second from then.
constexpr int pressureAt(int ticks) {
    return 1000 + (ticks > ticksBeforePressure ? 8 * ((ticks - ticksBeforePressure) / ticksPerSecond) : 0);
}

/// The lines that a clear of at least one row earns.
int attackOf(const Clear& clear, AttackTable table, int pressure = pressureAt(0));

} // namespace tumblegrid::inline grid
