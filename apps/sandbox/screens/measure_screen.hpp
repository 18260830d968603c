#pragma once

#include "apps/ui/widgets/screen.hpp"
#include "libphysics/scene/scene.hpp"

#include <memory>

namespace tumblegrid::sandbox {

/// Times the start of a scene on every engine, as `engines --scene` does, and then shows the figures.
std::unique_ptr<Screen> openMeasuring(Shell& shell, physics::Scene scene);

} // namespace tumblegrid::sandbox
