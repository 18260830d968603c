#pragma once

#include "apps/ui/render/tiles.hpp"
#include "apps/ui/widgets/widget.hpp"
#include "libgrid/practice/timeline.hpp"

namespace tumblegrid::blocks {

/// Draws where the fumen's page puts its piece, as an error if the last piece has missed it.
void drawFumenGuide(Ui& ui, const CellView& cells, const Timeline::Step& step);

/// The page's comment, or a word on a miss. The step must have a fumen.
Widget fumenComment(const Timeline::Step& step);

} // namespace tumblegrid::blocks
