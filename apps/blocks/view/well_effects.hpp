#pragma once

#include "apps/blocks/view/debris.hpp"
#include "libgrid/board/view.hpp"
#include "libgrid/game/game_events.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tumblegrid::blocks {

/// The dust, sparks, flashes and shaking of one well. They follow from its news, and change nothing in the
/// game.
class WellEffects {
public:
    /// With `calm` there are none.
    void hear(const GameEvents& news, const BoardView& board, const Theme& theme, bool calm);
    void update(double seconds);

    /// `visible` is in cells.
    void draw(Canvas& canvas, const Theme& theme, const CellView& cells, const Rect& visible) const;

    /// How far the well is out of its place, in the canvas's units.
    Vec2 shake() const;
    /// Swings from 0 to 1, for whatever asks for attention. It stands still when calm.
    double pulse() const;
    /// The rows by which the pile is shown lower than it is, so that garbage slides in.
    double sunk() const { return m_sunk; }
    bool active() const;
    const Debris& debris() const { return m_debris; }

private:
    /// A piece that has just locked on the grid.
    struct Flash {
        Body body;
        std::vector<Cell> tops; ///< Its cells that have none of it above them.
        int fall = 0;           ///< Rows of a hard drop, which leaves a streak.
        double age = 0;
    };
    /// The glow of a blade's pass along the edge of a row.
    struct Cut {
        double y = 0;
        double age = 0;
    };

    void land(const event::Locked& lock, const BoardView& board, const Theme& theme);
    void strike(const event::Impact& impact, const BoardView& board, const Theme& theme);
    void clear(const event::RowsCleared& cleared, const BoardView& board, const Theme& theme);
    void heave(const event::Raised& raised, const Theme& theme);
    void cutAlong(double y, int sparks, const Theme& theme);
    void celebrate(const Award& award, const Theme& theme);
    void raiseDust(Vec2 at, double direction, double force, const Theme& theme);
    void jolt(double size);

    Debris m_debris;
    std::vector<Flash> m_flashes;
    std::vector<Cut> m_cuts;
    std::optional<double> m_sweepAge; ///< Of the light that rises through the well at a new level.
    std::vector<Body> m_lastPile;     ///< What a clear breaks into chips.
    std::optional<Rect> m_room;
    int m_width = 0;
    int m_hardDrop = 0;
    double m_sunk = 0;
    double m_jolt = 0;
    double m_joltAge = 0;
    double m_clock = 0;
    bool m_calm = false;
};

} // namespace tumblegrid::blocks
