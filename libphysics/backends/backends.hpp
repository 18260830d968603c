#pragma once

#include "libphysics/world/backend.hpp"

namespace tumblegrid::physics {

/// The physics backends of this build, the default first. A new backend is registered here and nowhere else.
BackendRegistry makeBackends();

} // namespace tumblegrid::physics
