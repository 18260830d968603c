#pragma once

#include "apps/ui/render/canvas.hpp"
#include "libpuzzle/base/chart.hpp"

namespace tumblegrid::inline ui {

/// Draws a chart with labelled axes. The first series has the theme's accent, and the other its second
/// colour.
void drawChart(Canvas& canvas, const Rect& rect, const Chart& chart);

} // namespace tumblegrid::inline ui
