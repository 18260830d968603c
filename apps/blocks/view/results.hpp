#pragma once

#include "apps/ui/render/canvas.hpp"
#include "apps/ui/render/theme.hpp"
#include "libgrid/match/outcome.hpp"
#include "libgrid/records/game_record.hpp"

#include <optional>
#include <vector>

namespace tumblegrid::blocks {

class SideView;

struct MatchResult {
    Outcome outcome;
    GameRecord record;
    std::optional<GameRecord> formerBest;
    std::vector<int> rowTicks; ///< See Game::rowTicks().

    bool isRecord() const {
        return record.ranked() &&
               (formerBest ? record.beats(*formerBest) : record.category.timed() || record.score > 0);
    }
};

/// Draws a match's results: a card beside the well for one game, or a page for two. The card slides in as
/// `arrival` goes from 0 to 1. Returns the strip that is left for buttons.
Rect drawResults(Canvas& canvas, const Theme& theme, const MatchSetup& setup, const MatchResult& result,
                 SideView& firstSide, double arrival);

} // namespace tumblegrid::blocks
