#pragma once

#include "apps/ui/render/canvas.hpp"
#include "apps/ui/render/theme.hpp"
#include "libgrid/match/recording.hpp"

#include <bitset>
#include <vector>

namespace tumblegrid::blocks {

/// By action.
using PressedKeys = std::bitset<actionNames.size()>;

/// Those that are down once that many ticks have run, or were tapped just before, so that a tap can be seen.
PressedKeys keysPressedAt(const std::vector<RecordedInput>& inputs, int side, int tick);

/// A row of the actions' keys from the middle of its left edge, with those that are pressed lit. Gives its
/// width.
double drawPressedKeys(Canvas& canvas, const Theme& theme, Vec2 at, PressedKeys pressed, Rgba colour);

} // namespace tumblegrid::blocks
