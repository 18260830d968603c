#pragma once

#include "libphysics/world/world.hpp"

#include <map>
#include <optional>

namespace tumblegrid::physics {

/// Watches for a body that a much heavier one presses into something.
///
/// Every engine solves contacts by a fixed number of passes, and each pass hands on only the lighter body's
/// share of a load. A shorter step helps. Beyond that the bodies sink into each other, which must be told.
class CrushWatch {
public:
    struct Crush {
        BodyId light;
        double lightMass = 0;
        double heavyMass = 0;
    };

    /// Before each tick: finds the light bodies that a heavier one can reach in it.
    void results(const World& world);
    /// After each step.
    void measure(const World& world);
    /// The overlaps that there are now are not the engine's doing.
    void forgive() { m_pressed.clear(); }

    /// Whether a shorter step is needed: a body has begun to give, or is about to bear far too much.
    bool isStrained() const { return m_strained; }
    /// The first that has given too far.
    const std::optional<Crush>& crush() const { return m_crush; }

private:
    struct Pressed {
        double heavyMass = 0;
        double thickness = 0;
        double minDepth = 0; ///< An overlap that it came with is no strain.
        double depth = 0;
        double speed = 0; ///< At which it and the heavier body may meet.
        double loadedSeconds = 0;
    };

    void weigh(const World& world, double heaviest);
    void judge(const World& world, BodyId body, double give, double most);

    std::map<BodyId, Pressed> m_pressed;
    bool m_strained = false;
    std::optional<Crush> m_crush;
};

} // namespace tumblegrid::physics
