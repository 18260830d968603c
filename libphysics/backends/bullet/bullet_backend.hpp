#pragma once

#include "libphysics/world/backend.hpp"

namespace tumblegrid::physics {

/// Bullet 3, constrained to two dimensions.
Backend bulletBackend();

} // namespace tumblegrid::physics
