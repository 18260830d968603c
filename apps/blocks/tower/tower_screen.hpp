#pragma once

#include "apps/ui/widgets/screen.hpp"

#include <memory>

namespace tumblegrid::blocks {

/// Opens the list of the tower's stages, with the medal and the record of each. `chosen` may name the rules,
/// the engine, the steering and the player, in place of the settings.
std::unique_ptr<Screen> openTower(Shell& shell, Options chosen = {});

} // namespace tumblegrid::blocks
