#pragma once

#include "libphysics/world/backend.hpp"

namespace tumblegrid::physics {

/// Needs no engine, and only detects: it has queries, triggers, and static and kinematic bodies.
Backend builtinBackend();

} // namespace tumblegrid::physics
