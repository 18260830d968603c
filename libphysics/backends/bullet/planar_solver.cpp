#include "libphysics/backends/bullet/planar_solver.hpp"

#include "libphysics/backends/bullet/planar_joint.hpp"

namespace tumblegrid::physics::bullet {
namespace {

// This and addImpulse() work on the change in the bodies' velocities, which is what the solver keeps.

btScalar speedAlong(const btSolverConstraint& row, const btSolverBody& a, const btSolverBody& b) {
    return row.m_contactNormal1.dot(a.getDeltaLinearVelocity()) +
           row.m_relpos1CrossNormal.dot(a.getDeltaAngularVelocity()) +
           row.m_contactNormal2.dot(b.getDeltaLinearVelocity()) +
           row.m_relpos2CrossNormal.dot(b.getDeltaAngularVelocity());
}

void addImpulse(const btSolverConstraint& row, btSolverBody& a, btSolverBody& b, btScalar impulse) {
    row.m_appliedImpulse += impulse;
    a.internalApplyImpulse(row.m_contactNormal1 * a.m_invMass, row.m_angularComponentA, impulse);
    b.internalApplyImpulse(row.m_contactNormal2 * b.m_invMass, row.m_angularComponentB, impulse);
}

/// Returns the speed along `row` that a unit of impulse along `pushed` causes.
btScalar response(const btSolverConstraint& row, const btSolverConstraint& pushed, const btSolverBody& a,
                  const btSolverBody& b) {
    return row.m_contactNormal1.dot(pushed.m_contactNormal1 * a.m_invMass) +
           row.m_relpos1CrossNormal.dot(pushed.m_angularComponentA) +
           row.m_contactNormal2.dot(pushed.m_contactNormal2 * b.m_invMass) +
           row.m_relpos2CrossNormal.dot(pushed.m_angularComponentB);
}

template <class Visit>
void forEachJointRow(btConstraintArray& rows, Visit visit) {
    for (int first = 0; first < rows.size();) {
        auto& joint =
            *static_cast<PlanarJoint*>(static_cast<btTypedConstraint*>(rows[first].m_originalContactPoint));
        for (std::size_t i = 0; i < joint.rows().size(); ++i)
            visit(rows[first++], joint, i);
    }
}

} // namespace

void PlanarSolver::configure(btContactSolverInfo& info) {
    info.m_numIterations = 20;
    info.m_warmstartingFactor = 1;
    // Use the split impulse for every overlap, however slight, so that undoing it adds no velocity.
    info.m_splitImpulsePenetrationThreshold = 0;
    info.m_splitImpulseTurnErp = 1;
    info.m_restitutionVelocityThreshold = toBullet(bounceThreshold);
    info.m_solverMode = SOLVER_USE_WARMSTARTING | SOLVER_ENABLE_FRICTION_DIRECTION_CACHING;
    info.m_leastSquaresResidualThreshold = 1e-10F;
}

void PlanarSolver::convertJoints(btTypedConstraint** joints, int count, const btContactSolverInfo& info) {
    btSequentialImpulseConstraintSolver::convertJoints(joints, count, info);
    forEachJointRow(m_tmpSolverNonContactConstraintPool,
                    [this](btSolverConstraint& row, PlanarJoint& joint, std::size_t i) {
                        soften(row, toBullet(joint.rows()[i].softness));
                        setImpulse(row, std::clamp(joint.keptImpulse(i), row.m_lowerLimit, row.m_upperLimit));
                    });
}

void PlanarSolver::convertContacts(btPersistentManifold** manifolds, int count,
                                   const btContactSolverInfo& info) {
    btSequentialImpulseConstraintSolver::convertContacts(manifolds, count, info);
    for (int i = 0; i < m_tmpSolverContactFrictionConstraintPool.size(); ++i) {
        btSolverConstraint& friction = m_tmpSolverContactFrictionConstraintPool[i];
        const btSolverConstraint& normal = m_tmpSolverContactConstraintPool[friction.m_frictionIndex];
        const auto& point = *static_cast<const btManifoldPoint*>(normal.m_originalContactPoint);
        const btScalar limit = friction.m_friction * normal.m_appliedImpulse;
        setImpulse(friction, std::clamp(point.m_appliedImpulseLateral1, -limit, limit));
    }
    findBlocks();
}

void PlanarSolver::findBlocks() {
    const btConstraintArray& rows = m_tmpSolverContactConstraintPool;
    const auto pointOf = [&](int row) {
        return static_cast<const btManifoldPoint*>(rows[row].m_originalContactPoint);
    };
    m_blocks.clear();
    for (int i = 0; i < rows.size(); i += m_blocks.back().paired ? 2 : 1) {
        Block& block = m_blocks.emplace_back(Block{i});
        if (i + 1 == rows.size() || pointOf(i + 1) != pointOf(i) + 1)
            continue;
        const btSolverBody& a = m_tmpSolverBodyPool[rows[i].m_solverBodyIdA];
        const btSolverBody& b = m_tmpSolverBodyPool[rows[i].m_solverBodyIdB];
        block.first = response(rows[i], rows[i], a, b);
        block.second = response(rows[i + 1], rows[i + 1], a, b);
        block.shared = response(rows[i], rows[i + 1], a, b);
        // Points that are very close, or on bodies that cannot turn, act as one and have no single solution.
        block.paired = block.shared * block.shared < 0.999F * block.first * block.second;
    }
}

// Replaces Bullet's own pass, which skips the friction of a point that bears no load, and so would leave its
// warm-start impulse applied.
btScalar PlanarSolver::solveSingleIteration(int /*iteration*/, btCollisionObject** /*bodies*/,
                                            int /*bodyCount*/, btPersistentManifold** /*manifolds*/,
                                            int /*manifoldCount*/, btTypedConstraint** /*joints*/,
                                            int /*jointCount*/, const btContactSolverInfo& /*info*/,
                                            btIDebugDraw* /*drawer*/) {
    btScalar worst = 0;
    for (int i = 0; i < m_tmpSolverNonContactConstraintPool.size(); ++i)
        worst = std::max(worst, solve(m_tmpSolverNonContactConstraintPool[i]));

    for (int i = 0; i < m_tmpSolverContactFrictionConstraintPool.size(); ++i) {
        btSolverConstraint& row = m_tmpSolverContactFrictionConstraintPool[i];
        row.m_upperLimit =
            row.m_friction * m_tmpSolverContactConstraintPool[row.m_frictionIndex].m_appliedImpulse;
        row.m_lowerLimit = -row.m_upperLimit;
        worst = std::max(worst, solve(row));
    }
    for (const Block& block : m_blocks)
        worst =
            std::max(worst, block.paired ? solve(block) : solve(m_tmpSolverContactConstraintPool[block.row]));
    return worst * worst;
}

btScalar PlanarSolver::solveGroupCacheFriendlyFinish(btCollisionObject** bodies, int count,
                                                     const btContactSolverInfo& info) {
    forEachJointRow(m_tmpSolverNonContactConstraintPool,
                    [](const btSolverConstraint& row, PlanarJoint& joint, std::size_t i) {
                        joint.keepImpulse(i, row.m_appliedImpulse);
                    });
    return btSequentialImpulseConstraintSolver::solveGroupCacheFriendlyFinish(bodies, count, info);
}

void PlanarSolver::setImpulse(btSolverConstraint& row, btScalar impulse) {
    addImpulse(row, m_tmpSolverBodyPool[row.m_solverBodyIdA], m_tmpSolverBodyPool[row.m_solverBodyIdB],
               impulse - row.m_appliedImpulse);
}

// Bullet leaves a joint's softness out of its effective mass, and so diverges on a soft spring.
void PlanarSolver::soften(btSolverConstraint& row, btScalar softness) {
    const btScalar fraction = 1 / (1 + softness * row.m_jacDiagABInv);
    row.m_jacDiagABInv *= fraction;
    row.m_rhs *= fraction;
    row.m_cfm = softness * row.m_jacDiagABInv;
}

/// Solves one row, and returns the size of the change to its impulse.
inline btScalar PlanarSolver::solve(const btSolverConstraint& row) {
    const btScalar before = row.m_appliedImpulse;
    getActiveConstraintRowSolverGeneric()(m_tmpSolverBodyPool[row.m_solverBodyIdA],
                                          m_tmpSolverBodyPool[row.m_solverBodyIdB], row);
    return std::abs(row.m_appliedImpulse - before);
}

inline btScalar PlanarSolver::solve(const Block& block) {
    const btSolverConstraint& one = m_tmpSolverContactConstraintPool[block.row];
    const btSolverConstraint& two = m_tmpSolverContactConstraintPool[block.row + 1];
    btSolverBody& a = m_tmpSolverBodyPool[one.m_solverBodyIdA];
    btSolverBody& b = m_tmpSolverBodyPool[one.m_solverBodyIdB];
    const btScalar speedErrorOne = one.m_rhs / one.m_jacDiagABInv - speedAlong(one, a, b);
    const btScalar speedErrorTwo = two.m_rhs / two.m_jacDiagABInv - speedAlong(two, a, b);

    // Neither point may pull. If one would, its impulse becomes zero, and the other is solved alone.
    const btScalar determinant = block.first * block.second - block.shared * block.shared;
    btScalar changeOne = (block.second * speedErrorOne - block.shared * speedErrorTwo) / determinant;
    btScalar changeTwo = (block.first * speedErrorTwo - block.shared * speedErrorOne) / determinant;
    if (changeOne < -one.m_appliedImpulse || changeTwo < -two.m_appliedImpulse) {
        changeTwo = -two.m_appliedImpulse;
        changeOne = std::max(-one.m_appliedImpulse, (speedErrorOne - block.shared * changeTwo) / block.first);
        if (block.shared * changeOne + block.second * changeTwo < speedErrorTwo) {
            changeOne = -one.m_appliedImpulse;
            changeTwo =
                std::max(-two.m_appliedImpulse, (speedErrorTwo - block.shared * changeOne) / block.second);
        }
    }
    addImpulse(one, a, b, changeOne);
    addImpulse(two, a, b, changeTwo);
    return std::max(std::abs(changeOne), std::abs(changeTwo));
}

} // namespace tumblegrid::physics::bullet
