#pragma once

#include "apps/ui/render/theme.hpp"
#include "apps/ui/widgets/control_set.hpp"
#include "libgrid/report/study.hpp"

namespace tumblegrid::blocks {

/// Draws a study's table, a chart of the focused measure game by game, and charts of the pile piece by piece.
void drawStudy(Canvas& canvas, const Theme& theme, ControlSet& controls, const Rect& page,
               const Study& study);

} // namespace tumblegrid::blocks
