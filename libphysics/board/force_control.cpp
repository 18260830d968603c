#include "libphysics/board/force_control.hpp"

#include "libgrid/board/inertia.hpp"
#include "libphysics/board/motion.hpp"
#include "libpuzzle/puzzle/drag.hpp"

#include <utility>

namespace tumblegrid::physics {

bool ForceControl::shift(Shift shift, Pose& /*aim*/) {
    if (shift.repeated)
        return false;
    m_speed += shift.direction * pushInertia.nudge;
    return true;
}

bool ForceControl::turn(int quarters, Pose& /*aim*/) {
    if (quarters == 2) // A flick that coasts through half a turn.
        m_spin = 2 * quarterTurn / twistInertia.coast(1);
    else
        m_spin += (quarters == 1 ? 1 : -1) * twistInertia.nudge;
    return true;
}

bool ForceControl::drag(double x, Pose& aim) {
    constexpr double lagSeconds = 0.05;
    constexpr double topSpeed = 30;
    m_speed = dragVelocity({aim.position.x, 0}, {x, 0}, lagSeconds, topSpeed).x;
    return std::abs(m_speed) > pushInertia.nudge;
}

void ForceControl::hold(const Controls& controls, Pose& aim) {
    constexpr double negligible = 1e-3;
    // Turning beside a wall levers the piece away from it, but nothing ever lifts it.
    constexpr Vec2 leverage{0.2, 0};
    m_spin = twistInertia.after(m_spin, controls.twist);
    const auto twisted = std::abs(m_spin) > negligible
                             ? m_room.cleared({aim.position, aim.angle - m_spin * tickSeconds}, leverage)
                             : std::nullopt;
    if (twisted)
        aim = *twisted;
    else
        m_spin = 0;

    m_speed = pushInertia.after(m_speed, controls.push);
    const Room::Stop stop = m_room.slide(aim, {m_speed * tickSeconds, 0});
    aim = stop.pose;
    if (stop.hit || std::abs(m_speed) < negligible)
        m_speed = 0;
}

/// A piece with inertia takes a second to cross the well, so the late levels' gravity is capped.
double ForceControl::fallSpeed(const Controls& controls) const {
    constexpr double topFall = 7;
    constexpr double topSoftDrop = 18;
    return std::min(static_cast<double>(controls.fallSpeed) / rowPerSecond,
                    controls.softDrop ? topSoftDrop : topFall);
}

Velocity ForceControl::halt() {
    const double speed = std::clamp(std::exchange(m_speed, 0), -pushInertia.topSpeed, pushInertia.topSpeed);
    const double spin = std::clamp(std::exchange(m_spin, 0), -twistInertia.topSpeed, twistInertia.topSpeed);
    return {{speed, 0}, -spin};
}

} // namespace tumblegrid::physics
