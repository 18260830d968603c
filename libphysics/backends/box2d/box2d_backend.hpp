#pragma once

#include "libphysics/world/backend.hpp"

namespace tumblegrid::physics {

/// Box2D 2.4.
Backend box2dBackend();

} // namespace tumblegrid::physics
