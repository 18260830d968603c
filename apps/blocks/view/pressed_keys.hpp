#pragma once

#include "apps/ui/render/canvas.hpp"
#include "apps/ui/render/theme.hpp"
#include "libgrid/match/recording.hpp"

#include <bitset>
#include <vector>

namespace tumblegrid::blocks {

/// One bit for each Action.
using PressedKeys = std::bitset<actionNames.size()>;

/// Returns the actions that are held after `tick` ticks, and those tapped just before, so that a tap stays
/// visible.
PressedKeys keysPressedAt(const std::vector<RecordedInput>& inputs, int side, int tick);

/// Draws a row of the actions' keys with the pressed ones highlighted, and returns its width. `at` is the
/// middle of its left edge.
double drawPressedKeys(Canvas& canvas, const Theme& theme, Vec2 at, PressedKeys pressed, Rgba colour);

} // namespace tumblegrid::blocks
