#pragma once

#include "libphysics/world/world.hpp"

#include <map>
#include <optional>

namespace tumblegrid::physics {

/// Watches for a body that a much heavier one presses into something.
///
/// Every engine solves contacts in a fixed number of iterations, and each iteration passes on only the
/// lighter body's fraction of a load. A shorter step helps. If that is not enough, the bodies sink into each
/// other, and the user must be told.
class CrushWatch {
public:
    struct Crush {
        BodyId light;
        double lightMass = 0;
        double heavyMass = 0;
    };

    /// Finds the light bodies that a heavier one can reach in the next tick. Call this before each tick.
    void findLoads(const World& world);
    /// Measures how far those bodies have sunk in. Call this after each step.
    void measure(const World& world);
    /// Starts measuring afresh, for when the present overlaps are not the engine's fault.
    void resetBaseline() { m_pressed.clear(); }

    /// Whether a shorter step is needed: a body has begun to give way, or is about to bear far too much.
    bool isStrained() const { return m_strained; }
    /// The first body that has given way too far, if any.
    const std::optional<Crush>& crush() const { return m_crush; }

private:
    struct Pressed {
        double heavyMass = 0;
        double thickness = 0;
        double minDepth = 0; ///< The overlap that the body already had, which does not count as strain.
        double depth = 0;
        double speed = 0; ///< The speed at which this body and the heavier one may meet.
        double loadedSeconds = 0;
    };

    void weigh(const World& world, double heaviest);
    void checkLimit(const World& world, BodyId body, double give, double limit);

    std::map<BodyId, Pressed> m_pressed;
    bool m_strained = false;
    std::optional<Crush> m_crush;
};

} // namespace tumblegrid::physics
