#pragma once

#include "apps/options/mode.hpp"

#include <vector>

namespace tumblegrid {

/// The one table of modes, in the order of the help and the menu.
const std::vector<Mode>& allModes();

} // namespace tumblegrid
