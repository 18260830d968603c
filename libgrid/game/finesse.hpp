#pragma once

#include "libgrid/board/input.hpp"
#include "libgrid/board/rules.hpp"

#include <optional>
#include <vector>

namespace tumblegrid::inline grid {

struct Keystroke {
    Action action = Action::Left;
    bool held = false; ///< Until the piece goes no further.
};

/// The fewest key presses that bring a new piece above these cells in an open field. Holding a key to the
/// wall is one press. A half turn is one press only if `halfTurns` is set, so that a player without that key
/// is not penalised.
std::optional<std::vector<Keystroke>> fewestPresses(const Rules& rules, const Shape& shape,
                                                    const std::vector<Cell>& cells, bool halfTurns);

} // namespace tumblegrid::inline grid
