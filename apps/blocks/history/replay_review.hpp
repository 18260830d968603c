#pragma once

#include "apps/blocks/view/match_view.hpp"
#include "libgrid/practice/review.hpp"

#include <vector>

namespace tumblegrid::blocks {

/// The bot's review of a replay, as the viewer shows it.
class ReplayReview {
public:
    /// canReview() must be true of the replay's set-up, and the replay must outlive this object.
    explicit ReplayReview(const Replay& replay);

    /// Takes the marks that have been found. One at `tick` stays while it is looked at, even if worse ones
    /// have displaced it.
    void update(double seconds, int tick);
    bool done() const { return m_done; }
    bool hasMarks() const { return !m_marks.empty(); }
    /// Whether to go to the first mark now. A short review is waited for, so that it begins at a mark that
    /// stays.
    bool isWorthShowing() const { return m_done || (hasMarks() && m_seconds > 1); }
    /// Returns the tick of the next mark after `tick` (`way` is 1) or before it (-1), wrapping round, or 0 if
    /// there is none.
    int neighbourOf(int tick, int way) const;

    /// Draws the marks on a bar that stands for the whole replay, and how far the review has come.
    void drawMarks(Canvas& canvas, const Rect& bar) const;
    /// Draws the comment on the placement at `tick` if it has one, or else the progress.
    void draw(Ui& ui, const SideView& view, int tick) const;

private:
    const Replay& m_replay;
    Review m_review;
    std::vector<Mistake> m_marks;
    double m_seconds = 0;
    bool m_done = false;
};

} // namespace tumblegrid::blocks
