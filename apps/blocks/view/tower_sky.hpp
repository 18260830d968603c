#pragma once

#include "apps/ui/render/canvas.hpp"
#include "apps/ui/render/theme.hpp"
#include "libgrid/board/view.hpp"

namespace tumblegrid::blocks {

/// What is far behind a tower.
struct SkyScene {
    Sky sky = Sky::Meadow;
    double climb = 0;   ///< How far the camera has risen, in cells. The land sinks, and the sky darkens.
    double seconds = 0; ///< Clouds and weather move by it.
    double wind = 0;
};

/// Covers the frame, and spills over it: the caller clips.
void drawSky(Canvas& canvas, const Theme& theme, const Rect& frame, const SkyScene& scene);

} // namespace tumblegrid::blocks
