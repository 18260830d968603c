#pragma once

#include "apps/blocks/game_card.hpp"
#include "apps/ui/render/canvas.hpp"
#include "apps/ui/render/theme.hpp"
#include "libgrid/match/outcome.hpp"

namespace tumblegrid::blocks {

struct MatchResult {
    Outcome outcome;
    GameCard card;
    std::optional<GameCard> formerBest;

    bool isRecord() const {
        return card.ranked() &&
               (formerBest ? card.beats(*formerBest) : card.category.timed() || card.score > 0);
    }
};

/// Draws how a match went, over whatever is there: a dialogue for one game, a whole page for two.
/// Gives the strip that it leaves for buttons.
Rect drawResults(Canvas& canvas, const Theme& theme, const MatchSetup& setup, const MatchResult& result);

} // namespace tumblegrid::blocks
