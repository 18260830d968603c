#pragma once

#include "apps/jigsaw/table/table_play.hpp"
#include "apps/ui/render/canvas.hpp"

namespace tumblegrid::jigsaw {

/// Draws the marks over the pieces: the hint, a snap's flash, the box of a solid jigsaw and the selection
/// rectangle.
void drawTableMarks(Canvas& canvas, const Theme& theme, const TablePlay& play);

} // namespace tumblegrid::jigsaw
