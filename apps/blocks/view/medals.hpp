#pragma once

#include "apps/ui/widgets/widget.hpp"
#include "libgrid/records/tower_stages.hpp"

namespace tumblegrid::blocks {

/// Draws a medal with one to three pips, so that it can be told apart without its colour. One that is not
/// `won` is an empty ring.
void drawMedal(Canvas& canvas, Vec2 centre, double radius, Medal medal, bool won = true);

Widget medalIcon(Medal medal, bool won = true);

/// A stage's three medals, each with what it takes. Those up to `won` are filled.
Widget medalRow(const TowerStage& towerStage, Medal won);

} // namespace tumblegrid::blocks
