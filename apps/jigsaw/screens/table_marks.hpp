#pragma once

#include "apps/jigsaw/screens/table_play.hpp"
#include "apps/ui/render/canvas.hpp"

namespace tumblegrid::jigsaw {

/// What is drawn on the pieces: the hint, a snap's flash, the box of a solid jigsaw and the rubber band.
void drawTableMarks(Canvas& canvas, const Theme& theme, const TablePlay& play);

} // namespace tumblegrid::jigsaw
