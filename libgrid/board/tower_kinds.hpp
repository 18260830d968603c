#pragma once

#include "libgrid/board/view.hpp"

#include <string>
#include <string_view>

namespace tumblegrid::inline grid {

/// A row of the table of tower kinds: what a stage of that kind is given, and how a game on it is judged.
struct TowerKindRules {

    bool hasLine = false;  ///< The stage has a finish line.
    bool hasQuota = false; ///< The stage has a number of pieces to reach.

    /// The count that wins the stage by reaching target().
    int TowerView::* progress = &TowerView::reached;
    /// The count that makes one game better than another. Null if the time does.
    int TowerView::* result = nullptr;
    /// Decides between two sides with the same result, if it is set.
    int TowerView::* tieBreak = nullptr;

    // These English texts take one number each.
    std::string_view resultOfOne;
    std::string_view resultOfMany;
    std::string_view winDemand;   ///< What winning the stage takes.
    std::string_view medalDemand; ///< What silver or gold takes.
    std::string_view featDemand;  ///< What gold takes besides, if anything. See TowerStage::feat.
    /// How far a game has got, for the summary of a run without a window.
    std::string (*summary)(const TowerView&) = nullptr;

    bool timed() const { return result == nullptr; }
    /// Whether the stage cannot be won, so that any finished game counts.
    bool endless() const { return !hasLine && !hasQuota; }
    int target(int quota, double finishLine) const {
        return hasQuota ? quota : TowerView::wholeCells(finishLine);
    }
};

const TowerKindRules& rulesOf(TowerKind kind);

} // namespace tumblegrid::inline grid
