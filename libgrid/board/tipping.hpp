#pragma once

#include "libgrid/board/view.hpp"

#include <optional>

/// Predicts whether a piece will tip. It uses only a view and no physics engine, so that a replay shows the
/// same as the game did.
namespace tumblegrid::inline grid {

/// The outermost points at which a body is held up.
struct Footing {
    Vec2 left;
    Vec2 right;
};

/// The footing that a body outside the pile has on the pile, the floor or a tower's scenery. Empty if nothing
/// holds the body up.
std::optional<Footing> footingOf(const Body& body, const BoardView& view);

struct Tip {
    Vec2 pivot;
    int direction = 0; ///< -1 for to the left, 1 for to the right.
};

/// How the piece in play would tip if it landed at its ghost. It tips if its centre of mass lies beyond its
/// footing and nothing blocks the turn. Always empty on the grid.
std::optional<Tip> tipOf(const BoardView& view);

} // namespace tumblegrid::inline grid
