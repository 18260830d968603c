#pragma once

#include "apps/ui/widgets/screen.hpp"

#include <memory>

namespace tumblegrid::blocks {

/// Opens the list of the tower's stages, with the medal and the record of each.
std::unique_ptr<Screen> openTower(Shell& shell);

} // namespace tumblegrid::blocks
