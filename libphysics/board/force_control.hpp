#pragma once

#include "libphysics/board/control.hpp"

namespace tumblegrid::physics {

/// Held keys push and twist, with inertia. Whatever is in the way stops the motion dead.
class ForceControl final : public Control {
public:
    /// The room must outlive it.
    explicit ForceControl(const Room& room) : m_room(room) {}

    bool shift(Shift shift, Pose& aim) override;
    bool turn(int quarters, Pose& aim) override;
    bool drag(double x, Pose& aim) override;
    void hold(const Controls& controls, Pose& aim) override;
    double fallSpeed(const Controls& controls) const override;
    Velocity halt() override;

private:
    const Room& m_room;
    double m_speed = 0; ///< To the right.
    double m_spin = 0;  ///< Clockwise.
};

} // namespace tumblegrid::physics
