#pragma once

#include "apps/blocks/view/results.hpp"

namespace tumblegrid::blocks {

/// Draws the results page of versus: who won, both sides' figures, and the rounds. Returns the strip that is
/// left for buttons.
Rect drawVersusResults(Canvas& canvas, const Theme& theme, const MatchSetup& setup,
                       const MatchResult& result);

} // namespace tumblegrid::blocks
