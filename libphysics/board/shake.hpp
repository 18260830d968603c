#pragma once

#include "libphysics/board/pile.hpp"

namespace tumblegrid::physics {

/// A shake of the well. The pieces that roof the gaps of the fullest rows crack into tiles, and then
/// everything that is loose rattles, and tends to square up.
class Shake {
public:
    /// `inset` is that of the tiles' colliders.
    void start(Pile& pile, int width, double inset, Events& events);
    /// Call it before each step of the world.
    void rattle(Pile& pile);
    bool running() const { return m_secondsLeft > 0; }

private:
    double m_secondsLeft = 0;
};

} // namespace tumblegrid::physics
