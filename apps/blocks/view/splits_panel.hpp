#pragma once

#include "apps/blocks/view/panels.hpp"

#include <span>
#include <vector>

/// A sprint's split times. The ticks are as Game::rowTicks() returns them, and the record's may be empty.
namespace tumblegrid::blocks {

/// Draws the live gap to the record, and each split so far with its own gap.
void drawSplits(Canvas& canvas, const Theme& theme, Vec2 corner, int tick, std::span<const int> rowTicks,
                std::span<const int> record);

/// Returns the time that each ten rows took.
std::vector<Figure> splitFigures(std::span<const int> rowTicks);

} // namespace tumblegrid::blocks
