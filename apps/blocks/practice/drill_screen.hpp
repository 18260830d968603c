#pragma once

#include "apps/ui/widgets/screen.hpp"
#include "libgrid/practice/drill.hpp"

#include <memory>

namespace tumblegrid::blocks {

/// Opens the list of all drills, with the passed ones marked.
std::unique_ptr<Screen> openDrills(Shell& shell);

/// Opens `drill`, which must be an element of allDrills(). Throws InputError if this build lacks its board.
std::unique_ptr<Screen> openDrill(Shell& shell, const Drill& drill);

} // namespace tumblegrid::blocks
