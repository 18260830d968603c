#pragma once

#include "apps/ui/render/canvas.hpp"
#include "apps/ui/render/theme.hpp"
#include "libgrid/board/view.hpp"

namespace tumblegrid::blocks {

/// The state of the sky and landscape behind a tower.
struct SkyScene {
    Sky sky = Sky::Meadow;
    double climb = 0;   ///< How far the camera has risen, in cells. The land sinks, and the sky darkens.
    double seconds = 0; ///< The time that animates clouds and weather.
    double wind = 0;
};

/// Fills `frame` and draws beyond it, so the caller must clip.
void drawSky(Canvas& canvas, const Rect& frame, const SkyScene& scene);

} // namespace tumblegrid::blocks
