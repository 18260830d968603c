#pragma once

#include "libgrid/board/rules.hpp"

#include <optional>
#include <vector>

namespace tumblegrid::inline grid {

/// The fewest presses that bring a new piece above these cells in an open field. Holding a key to the
/// wall is one press. A half turn is one only if `halfTurns`, so that nobody is blamed for lacking the key.
std::optional<int> fewestPresses(const Rules& rules, const Shape& shape, const std::vector<Cell>& cells,
                                 bool halfTurns);

} // namespace tumblegrid::inline grid
