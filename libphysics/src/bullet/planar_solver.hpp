#pragma once

#include "bullet/conversion.hpp"

namespace tumblegrid::physics::bullet {

/// Bullet's solver, made to start friction and joints from the last step's impulses, as it does for normal
/// forces. Without that a resting pile creeps by whole cells, and a rope stretches.
class PlanarSolver final : public btSequentialImpulseConstraintSolver {
public:
    PlanarSolver();

    /// The settings that it is made for.
    static void configure(btContactSolverInfo& info, double stepSeconds);

protected:
    void convertJoints(btTypedConstraint** joints, int count, const btContactSolverInfo& info) override;
    void convertContacts(btPersistentManifold** manifolds, int count,
                         const btContactSolverInfo& info) override;
    btScalar solveSingleIteration(int iteration, btCollisionObject** bodies, int bodyCount,
                                  btPersistentManifold** manifolds, int manifoldCount,
                                  btTypedConstraint** joints, int jointCount, const btContactSolverInfo& info,
                                  btIDebugDraw* drawer) override;
    btScalar solveGroupCacheFriendlyFinish(btCollisionObject** bodies, int count,
                                           const btContactSolverInfo& info) override;

private:
    void setImpulse(btSolverConstraint& row, btScalar impulse);
    static void soften(btSolverConstraint& row, btScalar softness);
    btScalar solve(const btSolverConstraint& row);
};

} // namespace tumblegrid::physics::bullet
