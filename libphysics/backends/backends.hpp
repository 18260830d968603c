#pragma once

#include "libphysics/world/backend.hpp"

namespace tumblegrid::physics {

/// The physics backends of this build, the default first. They are listed in CMakeLists.txt.
BackendRegistry makeBackends();

} // namespace tumblegrid::physics
