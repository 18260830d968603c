#pragma once

#include "libgrid/board/view.hpp"

#include <optional>

/// Statics from a view alone, with no engine, so that a replay shows the same as the game did.
namespace tumblegrid::inline grid {

/// The outermost points at which a body is held up.
struct Footing {
    Vec2 left;
    Vec2 right;
};

/// Of a body that is not in the pile, on the pile, the floor or a tower's scenery.
std::optional<Footing> footingOf(const Body& body, const BoardView& view);

struct Tip {
    Vec2 pivot;
    int direction = 0; ///< -1 for to the left, 1 for to the right.
};

/// How the piece in play would tip from its ghost: its weight lies beyond its footing, and nothing is in the
/// way of its turning. Nothing on the grid.
std::optional<Tip> tipOf(const BoardView& view);

} // namespace tumblegrid::inline grid
