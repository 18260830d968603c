#pragma once

#include "apps/sandbox/own_scene.hpp"
#include "apps/ui/widgets/screen.hpp"
#include "libphysics/world/backend.hpp"

#include <memory>

namespace tumblegrid::sandbox {

/// Opens the editor on `own`, which must outlive the screen, and which it may replace by a new scene.
/// `backend` must have dynamics. `region` is what the camera shows at first.
std::unique_ptr<Screen> openEditor(Shell& shell, OwnScene& own, const physics::Backend& backend,
                                   const Rect& region);

} // namespace tumblegrid::sandbox
