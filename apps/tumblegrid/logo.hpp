#pragma once

#include "apps/ui/render/canvas.hpp"
#include "apps/ui/render/theme.hpp"

namespace tumblegrid {

/// The game's name beside a few blocks, from the middle of its left edge.
void drawLogo(Canvas& canvas, const Theme& theme, Vec2 at);

} // namespace tumblegrid
