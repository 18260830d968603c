#pragma once

#include "apps/ui/widgets/widget.hpp"
#include "libgrid/game/snapshot.hpp"
#include "libgrid/setup/match_setup.hpp"

namespace tumblegrid::blocks {

inline constexpr double scoreboardWidth = 240;

/// The colour that stands for a side in headings and tables.
inline Ink sideInk(int side) {
    return side == 0 ? &Theme::accent : &Theme::second;
}

/// The round and its clock between each side's wins, and the attack multiplier once it grows.
Widget scoreboard(const MatchSetup& setup, const Snapshot& left, const Snapshot& right);

/// A side's player, and under that its board and handicaps.
Widget nameplate(const MatchSetup& setup, int side);

/// Draws both towers' progress as bars under one finish line, since a camera that follows a tower may not
/// show the line.
void drawRaceTrack(Canvas& canvas, const Rect& rect, const TowerView& left, const TowerView& right);

} // namespace tumblegrid::blocks
