#pragma once

#include "libgrid/board/rules.hpp"

#include <algorithm>

namespace tumblegrid::inline grid {

/// How a piece answers the keys along one axis under force steering. The bot has a feel for it too.
struct Inertia {
    double acceleration = 0; ///< While a key is held.
    double topSpeed = 0;
    double drag = 0;  ///< The share of its speed that it loses in a tick with no key held.
    double nudge = 0; ///< The speed that a press adds at once, so that the briefest tap counts.

    /// The speed after one more tick with this key held: -1, 0 or 1.
    constexpr double after(double speed, int key) const {
        if (key == 0)
            return speed * (1 - drag);
        return std::clamp(speed + key * acceleration / ticksPerSecond, -topSpeed, topSpeed);
    }

    /// How far it goes on if no key is held from now.
    constexpr double coast(double speed) const { return speed * (1 - drag) / drag / ticksPerSecond; }
};

inline constexpr Inertia pushInertia{.acceleration = 42, .topSpeed = 11, .drag = 0.12, .nudge = 0.3};
inline constexpr Inertia twistInertia{.acceleration = 17, .topSpeed = 4.5, .drag = 0.14, .nudge = 0.1};

} // namespace tumblegrid::inline grid
