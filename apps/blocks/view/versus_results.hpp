#pragma once

#include "apps/blocks/view/results.hpp"

namespace tumblegrid::blocks {

/// The page after a match of versus: who won, both sides' figures, and the rounds. Gives the strip that it
/// leaves for buttons.
Rect drawVersusResults(Canvas& canvas, const Theme& theme, const MatchSetup& setup,
                       const MatchResult& result);

} // namespace tumblegrid::blocks
