#pragma once

#include "libphysics/world/backend.hpp"

namespace tumblegrid::physics {

/// Bullet 3, held to the plane.
Backend bulletBackend();

} // namespace tumblegrid::physics
