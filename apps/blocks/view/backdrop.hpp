#pragma once

#include "apps/blocks/view/well_effects.hpp"
#include "libphysics/board/pile.hpp"
#include "libpuzzle/base/tick_clock.hpp"

namespace tumblegrid::blocks {

/// The animation behind the menu: pieces tumble onto a ledge, and rows are sliced out as the heap grows.
/// Without input it comes to rest, so that an open menu costs nothing.
class Backdrop {
public:
    Backdrop();

    /// Keeps the animation running for a while. Call it when the player does something.
    void keepAwake();

    /// With `reducedMotion`, or in a build without dynamics, the backdrop is a still picture.
    void update(double seconds, const Theme& theme, bool reducedMotion);

    /// The ledge lies at the foot of `rect`. Pieces come from above the canvas and fall off below it.
    void draw(Canvas& canvas, const Rect& rect) const;
    bool moving() const;
    const BoardView& view() const { return m_now; }

private:
    void toss(Vec2 from);
    Events tick();

    physics::Pile m_pile;
    Random m_random{3, Stream::Pieces};
    TickClock m_clock;
    BoardView m_before;
    BoardView m_now;
    WellEffects m_effects;
    int m_tossed = 0;
    int m_ticks = 0;
    int m_ticksLeft = 0;
    bool m_still = false;
};

} // namespace tumblegrid::blocks
