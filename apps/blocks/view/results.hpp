#pragma once

#include "apps/ui/widgets/widget.hpp"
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
    int formerGrade =
        0; ///< The best so far. A race that was not finished may have one, though it sets no record.
           // These two are for a daily game.
    std::optional<GameRecord> firstTry{};
    int streak = 0;

    bool isRecord() const {
        return !firstTry && record.hasResult() && (!formerBest || record.beats(*formerBest));
    }
};

/// A match's results, for the whole window: a card beside the well for one game, or a page for two. The card
/// slides in as `arrival` goes from 0 to 1. The arguments must outlive the frame.
Widget resultsPage(const MatchSetup& setup, const MatchResult& result, SideView& firstSide, double arrival,
                   const Widget& buttons);

} // namespace tumblegrid::blocks
