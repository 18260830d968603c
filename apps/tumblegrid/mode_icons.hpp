#pragma once

#include "apps/ui/widgets/widget.hpp"

#include <string_view>

namespace tumblegrid {

/// The game's name beside a few blocks.
Widget logo();

/// The picture on the card of grid, physics, compare or jigsaw. It is nothing for any other mode.
Widget iconOf(std::string_view mode);

} // namespace tumblegrid
