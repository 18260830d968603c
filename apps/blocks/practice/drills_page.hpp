#pragma once

#include "apps/ui/widgets/screen.hpp"

#include <memory>

namespace tumblegrid::blocks {

/// Opens the list of all drills, with the passed ones marked.
std::unique_ptr<Screen> openDrills(Shell& shell);

} // namespace tumblegrid::blocks
