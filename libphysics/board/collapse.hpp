#pragma once

#include "libgrid/board/loads.hpp"
#include "libphysics/board/pile.hpp"

#include <vector>

namespace tumblegrid::physics {

/// How long a body takes to ease onto the lattice.
inline constexpr int easeTicks = 6;

/// The same, but longer for a body that has far to go, so that the eye can follow it.
int ticksToEase(const Body& body, const Pose& place);

/// In the snap style, the fall of what a cleared row has left hanging, or of what cannot carry its load. The
/// bodies tumble until they are still, ease to the nearest free cells, and freeze. Without dynamics they
/// glide straight down. The pile must outlive this object, and must not add or remove bodies meanwhile.
class Collapse {
public:
    /// Wakes the frozen bodies that reach above `row`, and those that only hung from them.
    Collapse(Pile& pile, const Rules& rules, int row);

    /// Wakes the bodies that give way, and those that only rest on them, and starts them swaying.
    Collapse(Pile& pile, const Rules& rules, const Fall& fall);

    /// The cells of the bodies that stay frozen.
    const Occupancy& ground() const { return m_ground; }

    /// Call this after each tick of the world. Returns true once everything is frozen again.
    bool advance();

    int ticks() const { return m_ticks; }

private:
    void wake(const std::vector<bool>& loose);
    void slideOffOverloads();
    void startEasing(int ticks);
    void easeWithinWalls(const Landed& landed, const Pose& place);
    void freeze();

    Pile& m_pile;
    bool m_bearsLoad;
    bool m_toppled = false;
    Occupancy m_ground;
    std::vector<Landed*> m_loose;
    std::vector<Body> m_places; ///< Where each loose body is easing to. Empty while they tumble.
    int m_ticks = 0;
    int m_easeTicksLeft = 0;
};

} // namespace tumblegrid::physics
