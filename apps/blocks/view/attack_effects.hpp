#pragma once

#include "apps/blocks/view/side_view.hpp"

#include <array>
#include <span>
#include <vector>

namespace tumblegrid::blocks {

/// The animation of attacks in versus. Each attack flies from the cleared rows to the other side's garbage
/// meter, or cancels lines on its own side's meter, and its size is written beside the well.
class AttackEffects {
public:
    /// Starts the animation of any attack among the events. With `reducedMotion`, only the attack's size is
    /// written.
    void onEvents(int side, const GameEvents& gameEvents, const Snapshot& now, bool reducedMotion);
    void update(double seconds);
    bool moving() const { return !m_projectiles.empty(); }

    /// Writes a side's latest attack, from `pen` down and to the left.
    void drawAttackLabel(Canvas& canvas, int side, Vec2 pen) const;
    /// Draws the attacks in flight. Call it after both sides are drawn.
    void drawProjectiles(Canvas& canvas, std::span<const SideView> sides) const;

private:
    struct Projectile {
        int side = 0;
        int sent = 0;
        int cancelled = 0;
        int waiting = 0; ///< The lines that remained on its own side's meter.
        Vec2 from;       ///< In cells.
        double age = 0;
    };

    std::vector<Projectile> m_projectiles;
    bool m_reducedMotion = false;
};

} // namespace tumblegrid::blocks
