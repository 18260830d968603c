#pragma once

#include "apps/blocks/view/side_view.hpp"

#include <array>
#include <span>
#include <vector>

namespace tumblegrid::blocks {

/// The attacks of versus as they are seen: each flies from its clear to the other side's meter, or strikes
/// lines off its own, and is called out beside the well.
class AttackEffects {
public:
    /// With `calm` they are only called out.
    void hear(int side, const GameEvents& news, const Snapshot& now, bool calm);
    void update(double seconds);
    bool moving() const { return !m_projectiles.empty(); }

    /// A side's latest attack, written from `pen` down and to the left.
    void drawCall(Canvas& canvas, const Theme& theme, int side, Vec2 pen) const;
    /// Once both sides are drawn.
    void drawFlights(Canvas& canvas, const Theme& theme, std::span<const SideView> sides) const;

private:
    struct Projectile {
        int side = 0;
        int sent = 0;
        int cancelled = 0;
        int waiting = 0; ///< What it left on its own meter.
        Vec2 from;       ///< In cells.
        double age = 0;
    };

    std::vector<Projectile> m_projectiles;
    bool m_calm = false;
};

} // namespace tumblegrid::blocks
