#pragma once

#include "libphysics/world/backend.hpp"

namespace tumblegrid::physics {

/// Chipmunk2D 7.
Backend chipmunkBackend();

} // namespace tumblegrid::physics
