#pragma once

#include "libgrid/board/occupancy.hpp"

#include <cstdint>
#include <string_view>

namespace tumblegrid::inline grid {

/// The number of ways to place the queue's pieces in order, each starting with its lowest cells in
/// `spawnRow`. Placements that cover the same cells count once. There is no hold, half turn or lock out.
std::uint64_t perft(const Rules& rules, const ShapeSet& shapes, const Occupancy& field,
                    std::string_view queue, int spawnRow);

} // namespace tumblegrid::inline grid
