#pragma once

#include "apps/ui/render/particles.hpp"
#include "libgrid/board/view.hpp"
#include "libgrid/game/game_events.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::blocks {

/// The dust, sparks, flashes and shaking of one well. They follow from its events, and change nothing in the
/// game.
class WellEffects {
public:
    /// Starts the effects for the events. With `reducedMotion` there are none.
    void onEvents(const GameEvents& gameEvents, const BoardView& board, const Theme& theme,
                  bool reducedMotion);
    void update(double seconds);

    /// `visible` is in cells.
    void draw(Canvas& canvas, const CellView& cells, const Rect& visible) const;

    /// Returns the screen shake's present offset, in the canvas's units.
    Vec2 shake() const;
    /// Swings between 0 and 1, to animate warnings. It is constant with reduced motion.
    double pulse() const;
    /// The rows by which the pile is shown lower than it is, so that garbage slides in.
    double sunk() const { return m_sunk; }
    bool active() const;
    const Particles& particles() const { return m_particles; }

private:
    /// A piece that has just locked on the grid.
    struct Flash {
        Body body;
        std::vector<Cell> tops; ///< The piece's cells that have none of its other cells directly above.
        int fall = 0;           ///< The rows that it fell in a hard drop, which leaves a streak.
        double age = 0;
    };
    /// The glow of a blade's pass along the edge of a row.
    struct Cut {
        double y = 0;
        double age = 0;
    };

    void onLocked(const event::Locked& lock, const BoardView& board, const Theme& theme);
    void onImpact(const event::Impact& impact, const BoardView& board, const Theme& theme);
    void onRowsCleared(const event::RowsCleared& cleared, const BoardView& board, const Theme& theme);
    void onRaised(const event::Raised& raised, const Theme& theme);
    void onPowered(const event::Powered& powered);
    void cutAlong(double y, int sparks, const Theme& theme);
    void onAward(const Award& award, const Theme& theme);
    void raiseDust(Vec2 at, double direction, double force, const Theme& theme);
    void startShake(double size);

    Particles m_particles;
    std::vector<Flash> m_flashes;
    std::vector<Cut> m_cuts;
    std::optional<double> m_sweepAge; ///< The age of the light that rises through the well at a new level.
    std::vector<Body> m_lastPile; ///< The pile before the latest events, from which a clear makes its chips.
    std::optional<Rect> m_room;
    int m_width = 0;
    int m_hardDrop = 0;
    double m_sunk = 0;
    double m_shakeSize = 0;
    double m_shakeAge = 0;
    double m_rattleLeft = 0; ///< The seconds for which the Shake power still rocks the well.
    double m_clock = 0;
    bool m_reducedMotion = false;
};

} // namespace tumblegrid::blocks
