#pragma once

#include "apps/ui/render/tiles.hpp"
#include "libgrid/game/game_events.hpp"

#include "libgrid/game/snapshot.hpp"
#include <string>
#include <vector>

namespace tumblegrid::blocks {

/// What a well celebrates or mourns, and the glow around it. Each kind of feat has a moment of its own, so a
/// level-up does not cut a perfect clear short.
class Callouts {
public:
    enum class Kind { Clear, Quad, Spin, Combo, Level, Perfect, Loss, Pressure };

    struct Moment {
        Kind kind = Kind::Clear;
        std::string title;
        std::string above; ///< Smaller lines, which may be empty.
        std::string below;
        double age = 0;
    };

    bool showsPoints = true; ///< They decide nothing in versus.

    /// With `calm`, moments only fade: nothing slides, spreads or flares.
    void hear(const GameEvents& news, const Snapshot& now, bool calm);
    /// Attacks have begun to grow.
    void announcePressure() { begin({Kind::Pressure, "PRESSURE"}); }
    void update(double seconds);
    const std::vector<Moment>& moments() const { return m_moments; }

    /// Beside the walls while a feat is called out. Draw it before the well.
    void drawGlow(Canvas& canvas, const Theme& theme, const Rect& well) const;

    /// Clears and combos are written from `pen` down; the rest plays on the well itself.
    void draw(Canvas& canvas, const Theme& theme, const CellView& cells, const Rect& well, Vec2 pen,
              Align align, bool outdoors) const;

private:
    void announce(const Award& award);
    void begin(Moment moment);

    std::vector<Moment> m_moments;
    Vec2 m_lastLock; ///< In cells.
    bool m_calm = false;
};

} // namespace tumblegrid::blocks
