#pragma once

#include "libphysics/backends/bullet/conversion.hpp"

#include <array>
#include <cstddef>
#include <vector>

namespace tumblegrid::physics::bullet {

/// Any of our joints, as rows for Bullet's solver. Bullet's own hinge spends three of its five rows on the
/// third dimension, and it has no rope.
class PlanarJoint final : public btTypedConstraint {
public:
    static constexpr int maxRows = 5;

    /// One constraint row: a relative speed that the joint controls, either of the anchors along a direction
    /// or of turning.
    struct Row {
        Vec2 direction; ///< Zero for turning.
        double speed = 0;
        double minImpulse = -SIMD_INFINITY;
        double maxImpulse = SIMD_INFINITY;
        double softness = 0; ///< The speed by which the row gives way, for each unit of impulse.
    };

    PlanarJoint(const JointRecord& joint, btRigidBody& first, btRigidBody& second, double stepSeconds);

    /// The rows that the last getInfo1() made. A row has the same index at every step.
    const std::vector<Row>& rows() const { return m_rows; }
    /// The impulse that warm-starts a row in the next step. The solver stores it with keepImpulse().
    btScalar keptImpulse(std::size_t row) const { return m_impulses[row]; }
    void keepImpulse(std::size_t row, btScalar impulse);

    void getInfo1(btConstraintInfo1* info) override;
    void getInfo2(btConstraintInfo2* info) override;
    void setParam(int /*which*/, btScalar /*value*/, int /*axis*/) override {}
    btScalar getParam(int /*which*/, int /*axis*/) const override { return 0; }

private:
    void addRows(const Hinge& hinge);
    void addRows(const Distance& distance);
    void addRows(const Spring& spring);
    void addRows(const Fixed& fixed);
    void addPin();

    Row holding(Vec2 direction, double error) const;
    /// Makes a one-sided row, which lets the bodies move by `room` and then pushes back. `sign` is the
    /// direction in which it pushes.
    Row limiting(Vec2 direction, double room, double sign) const;

    bool isStrained() const { return m_seconds <= 1.0 / strainedStepRate; }
    Vec2 apart() const { return m_joint.first.inWorld() - m_joint.second.inWorld(); }
    Vec2 axis() const { return apart() == Vec2{} ? Vec2{0, 1} : normalised(apart()); }
    double angle() const { return m_joint.first.angle() - m_joint.second.angle() - m_joint.restAngle; }

    const JointRecord& m_joint;
    double m_seconds;
    std::vector<Row> m_rows;
    Vec2 m_shift; ///< From the anchors to where the rows act.
    std::array<btScalar, maxRows> m_impulses{};
};

} // namespace tumblegrid::physics::bullet
