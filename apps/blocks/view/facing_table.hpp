#pragma once

#include "apps/blocks/view/panels.hpp"

#include <array>
#include <vector>

namespace tumblegrid::blocks {

/// Draws a panel that compares two sides' figures, each side's in its colour, with the labels between them.
void drawFacingTable(Canvas& canvas, const Theme& theme, const Rect& rect,
                     const std::array<std::vector<Figure>, 2>& figures, double size = 17);

} // namespace tumblegrid::blocks
