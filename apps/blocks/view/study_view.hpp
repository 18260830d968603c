#pragma once

#include "apps/ui/render/theme.hpp"
#include "apps/ui/widgets/widgets.hpp"
#include "libgrid/report/study.hpp"

namespace tumblegrid::blocks {

/// A study's table, the measure that has the focus game by game, and the pile piece by piece.
void drawStudy(Canvas& canvas, const Theme& theme, Widgets& widgets, const Rect& page, const Study& study);

} // namespace tumblegrid::blocks
