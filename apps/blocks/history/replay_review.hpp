#pragma once

#include "apps/blocks/view/side_view.hpp"
#include "apps/ui/widgets/widget.hpp"
#include "libgrid/practice/review.hpp"

#include <cstddef>
#include <optional>

namespace tumblegrid::blocks {

/// The bot's review of a replay, as its viewer shows it.
class ReplayReview {
public:
    /// Whether a match can be reviewed: the side from which it is seen must be a grid.
    static bool suits(const MatchSetup& setup);

    /// suits() must be true of the replay's set-up, and the replay must outlive this object.
    explicit ReplayReview(const Replay& replay);

    /// Runs the review for a part of one frame.
    void advance();
    bool done() const { return m_review.done(); }
    std::size_t count() const { return done() ? m_review.mistakes().size() : 0; }

    /// Returns the tick of the next mistake after `tick` (`way` is 1) or before it (-1), wrapping round.
    /// Empty if there is none.
    std::optional<int> neighbourOf(int tick, int way) const;

    /// Draws a mark for each mistake, on a bar that stands for the whole replay.
    void drawMarks(Canvas& canvas, const Theme& theme, const Rect& bar) const;
    /// Draws the review's progress while it runs, and afterwards its comment on the placement at `tick`, if
    /// it has one.
    void draw(Ui& ui, const SideView& view, int tick) const;

private:
    const Replay& m_replay;
    Review m_review;
};

} // namespace tumblegrid::blocks
