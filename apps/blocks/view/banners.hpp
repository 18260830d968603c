#pragma once

#include "apps/blocks/view/side_view.hpp"
#include "libgrid/match/match_setup.hpp"

namespace tumblegrid::blocks {

inline constexpr int countdownBeats = 3;

/// Counts down to the next round of versus: above countdownBeats while the last one is on show, and 0 in
/// play.
int beatOfBreak(const Snapshot& now);

void drawCountdown(Canvas& canvas, const Theme& theme, Vec2 centre, int beat);

/// How a side's game has ended, across its well.
void drawEnding(Canvas& canvas, const Theme& theme, const SideView& view, const MatchSetup& setup);

/// Who has won the round that both sides have ended, or the match, on a band around `centre`.
void drawVerdict(Canvas& canvas, const Theme& theme, Vec2 centre, const MatchSetup& setup,
                 const Snapshot& left, const Snapshot& right);

} // namespace tumblegrid::blocks
