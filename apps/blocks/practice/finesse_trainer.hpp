#pragma once

#include "apps/ui/widgets/screen.hpp"

#include <memory>

namespace tumblegrid::blocks {

/// Opens an endless run of single pieces, each to be placed with the fewest presses.
std::unique_ptr<Screen> openFinesseTrainer(Shell& shell);

} // namespace tumblegrid::blocks
