#pragma once

#include "match/outcome.hpp"
#include "records/game_card.hpp"
#include "render/canvas.hpp"
#include "render/theme.hpp"

namespace tumblegrid {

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

} // namespace tumblegrid
