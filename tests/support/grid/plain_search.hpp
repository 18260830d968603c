#pragma once

#include "libgrid/board/occupancy.hpp"

#include <string_view>

/// The plain way to find placements, one position at a time, as an oracle and a yardstick for MoveSearch.
namespace tumblegrid {

/// By breadth-first search. Placements that cover the same cells appear once.
std::vector<Placement> plainLandings(const Rules& rules, const Occupancy& field, const Shape& shape,
                                     Placement start);

std::uint64_t plainPerft(const Rules& rules, const Occupancy& field, std::string_view queue, int spawnRow);

} // namespace tumblegrid
