#pragma once

#include "libpuzzle/base/names.hpp"

#include <cstdint>
#include <optional>

namespace tumblegrid::inline grid {

/// An index into the table of powers. Replays and the network store these numbers, so new ones go last.
enum class Power : std::uint8_t { Glue, Stone, Brace, TakeBack, Ice, Giant, Gust, Balloon, Shake };

inline constexpr int powerCount = static_cast<int>(Power::Shake) + 1;

/// What earns a power: this much more height on a tower, and this many rows in a well.
inline constexpr int cellsPerPower = 6;
inline constexpr int rowsPerShake = 4;

struct PowerRules {
    Choice choice;               ///< For a power that is thrown, its meaning is the answer to it.
    std::optional<Power> thrown; ///< What it becomes if it is thrown at the rival of a race.
};

const PowerRules& rulesOf(Power power);

/// Whether the power is one that a rival throws.
bool isHostile(Power power);

} // namespace tumblegrid::inline grid
