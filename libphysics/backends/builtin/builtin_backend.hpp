#pragma once

#include "libphysics/world/backend.hpp"

namespace tumblegrid::physics {

/// The backend that needs no physics engine. It only detects collisions: it has queries, triggers, and static
/// and kinematic bodies.
Backend builtinBackend();

} // namespace tumblegrid::physics
