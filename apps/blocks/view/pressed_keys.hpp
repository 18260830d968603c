#pragma once

#include "apps/ui/widgets/widget.hpp"
#include "libgrid/replay/recording.hpp"

#include <bitset>
#include <vector>

namespace tumblegrid::blocks {

/// One bit for each Action.
using PressedKeys = std::bitset<actionNames.size()>;

/// Returns the actions that are held after `tick` ticks, and those tapped just before, so that a tap stays
/// visible.
PressedKeys keysPressedAt(const std::vector<RecordedInput>& inputs, int side, int tick);

/// A row of the actions' keys, with the pressed ones in `colour`.
Widget pressedKeysRow(PressedKeys pressed, Ink colour);

} // namespace tumblegrid::blocks
