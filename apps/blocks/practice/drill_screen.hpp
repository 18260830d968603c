#pragma once

#include "apps/ui/widgets/screen.hpp"
#include "libgrid/practice/drill.hpp"

#include <memory>

namespace tumblegrid::blocks {

/// Opens one drill. Once it is passed, it repeats with other deals.
std::unique_ptr<Screen> openDrill(Shell& shell, Drill drill);

} // namespace tumblegrid::blocks
