#pragma once

#include "libgrid/match/match.hpp"
#include "libpuzzle/base/tick_clock.hpp"

#include <deque>

namespace tumblegrid::inline grid {

/// Runs a match in real time. Inputs go between the ticks by their time stamps, in order of arrival, so
/// the same timed inputs give the same game at any frame rate.
class Pacer {
public:
    using Time = TickClock::Time;

    explicit Pacer(Time now = {}) : m_clock(now) {}

    void queue(Time at, int side, const Input& input) { m_waiting.push_back({at, side, input}); }

    /// Runs the ticks that are due, and returns their number. Call it once a frame. Inputs newer than the
    /// last tick are applied too, so that this frame shows them. `around` is passed to Match::tick(), and is
    /// the place to keep a view to interpolate from.
    int advance(Match& match, Time now, const Match::StepWrapper& around = {});

    /// Call instead of advance() while paused. Waiting inputs are dropped; see Match::releaseAll().
    void skipTo(Time now);

    double fraction() const { return m_clock.fraction(); }

private:
    struct Waiting {
        Time at;
        int side = 0;
        Input input;
    };

    void applyBefore(Time limit, Time nextTick, Match& match);

    TickClock m_clock;
    std::deque<Waiting> m_waiting;
};

} // namespace tumblegrid::inline grid
