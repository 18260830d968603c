#pragma once

#include "world/backend.hpp"

namespace tumblegrid {

/// The physics backends of this build, the default first. A new backend is registered here and nowhere else.
physics::BackendRegistry makeBackends();

} // namespace tumblegrid
