#pragma once

#include "libphysics/world/backend.hpp"

namespace tumblegrid::physics {

/// PhysX 5, run on the processor, and constrained to two dimensions.
Backend physxBackend();

} // namespace tumblegrid::physics
