#pragma once

#include "apps/ui/render/canvas.hpp"
#include "apps/ui/render/theme.hpp"
#include "libgrid/game/snapshot.hpp"
#include "libgrid/match/match_setup.hpp"

namespace tumblegrid::blocks {

inline constexpr double scoreboardWidth = 240;

/// The round and its clock between each side's wins, and the pressure once it grows. It is two lines high.
void drawScoreboard(Canvas& canvas, const Theme& theme, Vec2 centre, const MatchSetup& setup,
                    const Snapshot& left, const Snapshot& right);

/// Who plays a side and on what terms, in two lines.
void drawNameplate(Canvas& canvas, const Theme& theme, Vec2 centre, double width, const MatchSetup& setup,
                   int side);

/// Both towers' heights as bars under one finish line, which a camera that follows a tower may not show.
void drawRaceTrack(Canvas& canvas, const Theme& theme, const Rect& rect, const TowerView& left,
                   const TowerView& right);

} // namespace tumblegrid::blocks
