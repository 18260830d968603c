#pragma once

#include "libgrid/board/loads.hpp"
#include "libgrid/board/view.hpp"

#include <optional>
#include <span>
#include <vector>

/// Predicts whether a piece will tip, or bring the pile down. It uses only a view and no physics engine, so
/// that a replay shows the same as the game did.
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

/// The point that a fall turns about, and its direction. Empty if nothing falls.
std::optional<Tip> tipOf(std::span<const Sway> fall);

/// What the piece in play would bring down if it landed at its ghost, on a pile that bears load. The answer
/// is kept until the ghost or the pile changes.
class FallForecast {
public:
    void update(const BoardView& view);
    const Fall& fall() const { return m_fall; }

private:
    Occupancy m_pile;
    std::vector<Cell> m_ghost;
    Fall m_fall;
};

} // namespace tumblegrid::inline grid
