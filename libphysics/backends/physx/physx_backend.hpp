#pragma once

#include "libphysics/world/backend.hpp"

namespace tumblegrid::physics {

/// PhysX 5, on the processor, and held to the plane.
Backend physxBackend();

} // namespace tumblegrid::physics
