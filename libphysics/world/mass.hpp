#pragma once

#include "libphysics/world/body_def.hpp"

namespace tumblegrid::physics {

/// From the true shapes, not their parts, so that it is the same on every engine. All zero unless dynamic.
MassProperties massOf(const BodyDef& def);

} // namespace tumblegrid::physics
