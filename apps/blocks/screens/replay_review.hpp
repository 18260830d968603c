#pragma once

#include "apps/blocks/view/side_view.hpp"
#include "libgrid/practice/review.hpp"

#include <cstddef>
#include <optional>

namespace tumblegrid::blocks {

/// The bot's review of a replay, as its viewer shows it.
class ReplayReview {
public:
    /// The side from which the match is seen is a grid.
    static bool suits(const MatchSetup& setup);

    /// The replay must suit it, and outlive it.
    explicit ReplayReview(const Replay& replay);

    /// Works for a part of a frame.
    void advance();
    bool done() const { return m_review.done(); }
    std::size_t count() const { return done() ? m_review.mistakes().size() : 0; }

    /// The tick of the next mistake that way (1 or -1), round the end if need be.
    std::optional<int> neighbourOf(int tick, int way) const;

    /// Its progress or its marks, on a bar that stands for the whole replay.
    void drawMarks(Canvas& canvas, const Theme& theme, const Rect& bar) const;
    /// What it has to say at that tick.
    void draw(Canvas& canvas, const Theme& theme, const SideView& view, int tick) const;

private:
    const Replay& m_replay;
    Review m_review;
};

} // namespace tumblegrid::blocks
