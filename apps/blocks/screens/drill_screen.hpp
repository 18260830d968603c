#pragma once

#include "apps/ui/widgets/screen.hpp"
#include "libgrid/practice/drill.hpp"

#include <memory>

namespace tumblegrid::blocks {

/// All the drills, with those that have been passed marked.
std::unique_ptr<Screen> openDrills(Shell& shell);

/// One of allDrills(). Throws InputError if this build lacks its board.
std::unique_ptr<Screen> openDrill(Shell& shell, const Drill& drill);

} // namespace tumblegrid::blocks
