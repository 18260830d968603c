#include "libphysics/board/force_control.hpp"

#include "libphysics/board/motion.hpp"
#include "libpuzzle/puzzle/drag.hpp"

#include <cmath>
#include <utility>

namespace tumblegrid::physics {

void ForceControl::Axis::update(int key) {
    constexpr double drag = 0.16; // The fraction of its speed that the axis loses in a tick with no key held.
    constexpr double negligible = 1e-3;
    heldTicks = key != 0 ? heldTicks + 1 : 0;
    if (heldTicks > tapTicks)
        speed = std::clamp(speed + key * acceleration * tickSeconds, -topSpeed, topSpeed);
    else
        speed = std::abs(speed) < negligible ? 0 : speed * (1 - drag);
}

bool ForceControl::shift(Shift shift, Pose& aim) {
    if (shift.repeated)
        return false;
    m_push.stop();
    const double from = aim.position.x;
    const double column =
        m_halfSide + (std::round((from - m_halfSide) / m_stride) + shift.direction) * m_stride;
    aim = m_clearance.slide(aim, {column - from, 0}).pose;
    // True even if the piece is blocked, so that a held key can pick up a loose piece.
    return true;
}

bool ForceControl::turn(int quarters, Pose& aim) {
    constexpr Vec2 leverage{2, Clearance::overlapLimit};
    m_twist.stop();
    const double angle =
        (std::round(aim.angle / quarterTurn) - (quarters == 3 ? -1 : quarters)) * quarterTurn;
    if (const auto clear = m_clearance.cleared({aim.position, angle}, leverage)) {
        // Clearance treats the piece as slimmer than it is, so a piece that the turn pushed aside moves that
        // much further.
        const double levered = clear->position.x - aim.position.x;
        aim = m_clearance.slide(*clear, {levered == 0 ? 0 : std::copysign(Clearance::slimming, levered), 0})
                  .pose;
    }
    return true;
}

bool ForceControl::drag(double x, Pose& aim) {
    constexpr double lagSeconds = 0.05;
    constexpr double topDrag = 30;
    constexpr double noticeable = 0.3;
    m_push.speed = dragVelocity({aim.position.x, 0}, {x, 0}, lagSeconds, topDrag).x;
    return std::abs(m_push.speed) > noticeable;
}

void ForceControl::hold(const Controls& controls, Pose& aim) {
    // Turning beside a wall levers the piece away from it, but nothing ever lifts it.
    constexpr Vec2 leverage{0.2, 0};
    m_twist.update(controls.twist);
    const auto twisted =
        m_twist.speed != 0
            ? m_clearance.cleared({aim.position, aim.angle - m_twist.speed * tickSeconds}, leverage)
            : std::nullopt;
    if (twisted)
        aim = *twisted;
    else
        m_twist.speed = 0;

    m_push.update(controls.push);
    const Clearance::Stop stop = m_clearance.slide(aim, {m_push.speed * tickSeconds, 0});
    aim = stop.pose;
    if (stop.hit)
        m_push.speed = 0;
}

/// A piece with inertia takes a second to cross the well, so its fall is capped.
double ForceControl::fallSpeed(const Controls& controls) const {
    constexpr double topFall = 12;
    constexpr double topSoftDrop = 18;
    return std::min(static_cast<double>(controls.fallSpeed) / rowPerSecond,
                    controls.softDrop ? topSoftDrop : topFall);
}

Velocity ForceControl::halt() {
    return {{std::clamp(std::exchange(m_push.speed, 0), -topSpeed, topSpeed), 0},
            -std::exchange(m_twist.speed, 0)};
}

} // namespace tumblegrid::physics
