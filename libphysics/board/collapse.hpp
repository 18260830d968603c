#pragma once

#include "libphysics/board/pile.hpp"

#include <vector>

namespace tumblegrid::physics {

/// How long a body takes to ease onto the lattice.
inline constexpr int easeTicks = 6;

/// In the snap style, the fall of what a cleared row has left hanging. The bodies tumble until they are
/// still, ease to the nearest free cells, and freeze. Without dynamics they glide straight down.
class Collapse {
public:
    /// Wakes the frozen bodies that reach above `row`, and those that only hung from them. The pile must
    /// outlive this object, and must not add or remove bodies meanwhile.
    Collapse(Pile& pile, int width, int row);

    /// The cells of the bodies that stay frozen.
    const Occupancy& ground() const { return m_ground; }

    /// Call this after each tick of the world. Returns true once everything is frozen again.
    bool advance();

    int ticks() const { return m_ticks; }

private:
    void startEasing(int ticks);
    void easeWithinWalls(const Landed& landed, const Pose& place);
    void freeze();

    Pile& m_pile;
    Occupancy m_ground;
    std::vector<Landed*> m_loose;
    std::vector<Body> m_places; ///< Where each loose body is easing to. Empty while they tumble.
    int m_ticks = 0;
    int m_easeTicksLeft = 0;
};

} // namespace tumblegrid::physics
