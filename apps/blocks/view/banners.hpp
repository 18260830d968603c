#pragma once

#include "apps/blocks/view/side_view.hpp"
#include "apps/ui/widgets/widget.hpp"
#include "libgrid/setup/match_setup.hpp"

namespace tumblegrid::blocks {

inline constexpr int countdownBeats = 3;

/// Returns the number of the countdown to the next round of versus. It is above countdownBeats while the last
/// round's result is shown, and 0 during play.
int beatOfBreak(const Snapshot& now);

void drawCountdown(Canvas& canvas, Vec2 centre, int beat);

/// Draws the name of a side's board, and its engine, above the point `top`.
void drawBoardName(Canvas& canvas, Vec2 top, const MatchSetup& setup, int side);

/// Draws a banner across a side's well that says how its game ended.
void drawEnding(Canvas& canvas, const SideView& view, const MatchSetup& setup);

/// Says who won the round, or the match. Both sides must have ended the round.
Widget verdictBanner(const MatchSetup& setup, const Snapshot& left, const Snapshot& right);

} // namespace tumblegrid::blocks
