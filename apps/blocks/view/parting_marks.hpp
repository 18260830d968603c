#pragma once

#include "apps/blocks/view/side_view.hpp"
#include "apps/ui/widgets/widget.hpp"
#include "libgrid/game/parting.hpp"

#include <span>

/// What is drawn of a comparison's partings. It depends only on the tick, so a paused or sought replay shows
/// it too.
namespace tumblegrid::blocks {

/// Outlines both places of the parting that is shown at that tick, if there is one, and names its cause.
/// Call it after both sides have been drawn, with the `fraction` that they were drawn at.
void drawParting(Ui& ui, std::span<const SideView> sides, std::span<const Parting> partings, int tick,
                 double fraction);

/// Draws a mark for each parting, on a bar that stands for that many ticks. A fresh one is taller.
void drawPartingMarks(Canvas& canvas, const Rect& bar, std::span<const Parting> partings, int ticks);

} // namespace tumblegrid::blocks
