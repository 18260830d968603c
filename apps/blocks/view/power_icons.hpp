#pragma once

#include "apps/ui/render/canvas.hpp"
#include "libgrid/board/powers.hpp"

namespace tumblegrid::blocks {

/// The colour of a power's icon, and of what it does to a tower.
Rgba inkOfPower(Power power);

/// Draws a power's sign on a disc.
void drawPowerIcon(Canvas& canvas, Vec2 centre, double radius, Power power);

} // namespace tumblegrid::blocks
