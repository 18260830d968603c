#pragma once

#include "libphysics/backends/bullet/conversion.hpp"

#include <vector>

namespace tumblegrid::physics::bullet {

/// Bullet's solver, extended to warm-start friction and joints from the last step's impulses, as it does for
/// normal forces. Without that a resting pile creeps by whole cells, and a rope stretches.
class PlanarSolver final : public btSequentialImpulseConstraintSolver {
public:
    /// Sets the solver parameters that this class is designed for.
    static void configure(btContactSolverInfo& info);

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
    /// The rows of one manifold. Two points are solved at once: solved in turn, the first always gets a
    /// little too much impulse, and that rocks a tall stack.
    struct Block {
        int row = 0;
        bool paired = false;
        /// `first` and `second` are the speed that a unit of impulse at a point gives that same point.
        btScalar first = 0;
        btScalar second = 0;
        btScalar shared = 0; ///< The speed that a unit of impulse at one point gives the other.
    };

    void findBlocks();
    void setImpulse(btSolverConstraint& row, btScalar impulse);
    static void soften(btSolverConstraint& row, btScalar softness);
    btScalar solve(const btSolverConstraint& row);
    btScalar solve(const Block& block);

    std::vector<Block> m_blocks;
};

} // namespace tumblegrid::physics::bullet
