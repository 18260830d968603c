#pragma once

#include "libgrid/board/shape.hpp"
#include "libphysics/board/control.hpp"

namespace tumblegrid::physics {

/// The control scheme with inertia. A tap goes to the next column or quarter turn. A key that stays down then
/// pushes or twists. Whatever is in the way stops the motion dead.
class ForceControl final : public Control {
public:
    /// A key that is down for no longer than this was tapped.
    static constexpr int tapTicks = 11;
    static constexpr double topSpeed = 11;

    /// `clearance` must outlive this object.
    ForceControl(const Shape& shape, const Clearance& clearance, double stride)
        : m_clearance(clearance), m_halfSide(shape.side() / 2.0), m_stride(stride) {}

    bool shift(Shift shift, Pose& aim) override;
    bool turn(int quarters, Pose& aim) override;
    bool drag(double x, Pose& aim) override;
    void hold(const Controls& controls, Pose& aim) override;
    double fallSpeed(const Controls& controls) const override;
    Velocity halt() override;

private:
    /// The motion that one pair of keys drives.
    struct Axis {
        double acceleration = 0;
        double topSpeed = 0;
        double speed = 0;
        int heldTicks = 0; ///< Ticks since the key was pressed.

        /// Advances one tick. `key` is the direction held: -1, 0 or 1.
        void update(int key);
        void stop() { *this = {acceleration, topSpeed}; }
    };

    const Clearance& m_clearance;
    double m_halfSide;
    double m_stride;
    Axis m_push{.acceleration = 42, .topSpeed = topSpeed}; ///< To the right, in cells.
    Axis m_twist{.acceleration = 17, .topSpeed = 4.5};     ///< Clockwise, in radians.
};

} // namespace tumblegrid::physics
