#pragma once

#include "libgrid/board/body.hpp"
#include "libgrid/board/events.hpp"

#include <optional>

namespace tumblegrid::physics {

/// Where a loose body would be if it kept its place as on a grid. It serves only to report a body that
/// strays, and never changes the game.
struct Home {
    Pose pose;
    bool left = false;  ///< The body has been reported.
    int stillTicks = 0; ///< For how long it has lain still since then.
};

/// How a body at `pose` has left its home, if it has gone far enough to be noticed. `fraction` scales that
/// distance. A body above its home has not left it: it is still coming down after a clear.
std::optional<event::Strayed::How> strayingOf(const Pose& pose, const Pose& home, double fraction = 1);

/// Adds a body to a report, and notes that it has left its home.
void addStray(event::Strayed& report, const Body& body, Home& home);

} // namespace tumblegrid::physics
