#pragma once

#include "apps/ui/render/tiles.hpp"
#include "libgrid/game/game_events.hpp"
#include "libgrid/game/snapshot.hpp"

#include <string>
#include <vector>

namespace tumblegrid::blocks {

/// The text that announces clears, combos, level-ups, powers and lost lives at one well, and the glow around
/// the well. Each kind of feat has its own Moment, so a level-up does not cut a perfect clear short.
class Callouts {
public:
    enum class Kind { Clear, Quad, Spin, Combo, Level, Perfect, Loss, Pressure };

    struct Moment {
        Kind kind = Kind::Clear;
        std::string title;
        std::string above; ///< Smaller lines above and below the title. They may be empty.
        std::string below;
        double age = 0;
    };

    /// Where the words go, beside the well.
    struct Place {
        Vec2 pen;
        Align align = Align::Right;
        double scale = 1; ///< Under 1 for a narrow column.
    };

    /// Whether a ribbon across the well would cover some of the stack.
    static bool stackIsHigh(const BoardView& board);

    bool showsPoints = true;  ///< False in versus, where points decide nothing.
    bool showsTopples = true; ///< False in a comparison, where a topple is named as a parting.

    /// Starts the callouts for the events. With `reducedMotion` they only fade: nothing slides, spreads or
    /// flares.
    void onEvents(const GameEvents& gameEvents, const Snapshot& now, bool reducedMotion);
    /// Announces that attacks in versus have begun to grow with time.
    void announcePressure();
    void update(double seconds);
    const std::vector<Moment>& moments() const { return m_moments; }

    /// Draws the glow beside the walls while a feat is announced. Call it before drawing the well.
    void drawGlow(Canvas& canvas, const Rect& well) const;

    /// Clears and combos are written at `place`. The other callouts are drawn over the well itself, unless
    /// its stack is high.
    void draw(Canvas& canvas, const CellView& cells, const Rect& well, const Place& place,
              const BoardView& board) const;

private:
    void announce(const Award& award);
    void announce(const event::Powered& powered);
    void begin(Moment moment);

    std::vector<Moment> m_moments;
    Vec2 m_lastLock; ///< Where the last piece locked, in cells.
    bool m_reducedMotion = false;
};

} // namespace tumblegrid::blocks
