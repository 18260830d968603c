#include "libphysics/backends/bullet/planar_world.hpp"

namespace tumblegrid::physics::bullet {
namespace {

/// The pools overflow onto the heap. The default ones take megabytes, and a study makes many worlds.
btDefaultCollisionConstructionInfo smallPools() {
    btDefaultCollisionConstructionInfo info;
    info.m_defaultMaxPersistentManifoldPoolSize = 512;
    info.m_defaultMaxCollisionAlgorithmPoolSize = 512;
    info.m_customCollisionAlgorithmMaxElementSize = PlanarCollision::algorithmBytes;
    return info;
}

/// Leaves out three passes over all the bodies that serve only what we do not use: Bullet's own damping, its
/// continuous collisions and its motion states. In a large scene each would fetch every body from memory.
class LeanWorld final : public btDiscreteDynamicsWorld {
public:
    using btDiscreteDynamicsWorld::btDiscreteDynamicsWorld;

private:
    void predictUnconstraintMotion(btScalar /*seconds*/) override {}
    void createPredictiveContacts(btScalar /*seconds*/) override {}
    void synchronizeMotionStates() override {}
};

} // namespace

bool PlanarWorld::RecordFilter::needBroadphaseCollision(btBroadphaseProxy* a, btBroadphaseProxy* b) const {
    return recordOf(*static_cast<btCollisionObject*>(a->m_clientObject))
        .collidesWith(recordOf(*static_cast<btCollisionObject*>(b->m_clientObject)));
}

PlanarWorld::PlanarWorld(const WorldSettings& settings)
    : m_settings(settings), m_configuration(smallPools()),
      m_world(std::make_unique<LeanWorld>(&m_dispatcher, &m_broadphase, &m_solver, &m_configuration)) {
    m_dispatcher.setDispatcherFlags(0);
    m_dispatcher.registerCollisionCreateFunc(PlanarShape::type, PlanarShape::type, &m_collision);
    m_world->getPairCache()->setOverlapFilterCallback(&m_filter);
    m_world->setForceUpdateAllAabbs(false);
    m_world->getDispatchInfo().m_useContinuous = false;
    PlanarSolver::configure(m_world->getSolverInfo());
    const auto beforeTick = [](btDynamicsWorld* world, btScalar /*seconds*/) {
        static_cast<PlanarWorld*>(world->getWorldUserInfo())->forEachMovable(&PlanarWorld::beforeSolving);
    };
    m_world->setInternalTickCallback(beforeTick, this, true);
}

PlanarWorld::~PlanarWorld() {
    // Removes all the pairs at once. Bullet would otherwise search all of them once for every body.
    struct RemoveAll final : btOverlapCallback {
        bool processOverlap(btBroadphasePair& /*pair*/) override { return true; }
    } removeAll;
    m_world->getPairCache()->processAllOverlappingPairs(&removeAll, &m_dispatcher);
}

void PlanarWorld::step() {
    m_world->stepSimulation(toBullet(m_settings.stepSeconds()), 0);
    forEachMovable(&PlanarWorld::afterMoving);
    m_world->updateAabbs();
}

void PlanarWorld::forEachMovable(void (PlanarWorld::*visit)(btRigidBody&) const) const {
    const auto& bodies = m_world->getNonStaticRigidBodies();
    for (int i = 0; i < bodies.size(); ++i)
        (this->*visit)(*bodies[i]);
}

void PlanarWorld::beforeSolving(btRigidBody& body) const {
    const BodyRecord& record = recordOf(body);
    if (!record.isDynamic()) {
        // Bullet has just estimated a kinematic body's velocities from its last move, so the true ones are
        // put back.
        body.setLinearVelocity(toBullet(record.state.velocity.linear));
        body.setAngularVelocity(aboutZ(record.state.velocity.angular));
        return;
    }
    // Bullet's own gravity misses a body that wakes during the step.
    if (record.def.gravity)
        body.applyCentralForce(toBullet(m_settings.gravity * record.mass.mass));
    const auto [linear, angular] = record.def.damping;
    body.setLinearVelocity(body.getLinearVelocity() * toBullet(keptPerStep(linear, m_settings)));
    body.setAngularVelocity(body.getAngularVelocity() * toBullet(keptPerStep(angular, m_settings)));
}

void PlanarWorld::afterMoving(btRigidBody& body) const {
    if (!body.isActive())
        return;
    const BodyRecord& record = recordOf(body);
    if (record.isDynamic()) {
        // Bullet's delay before sleep is a global of two seconds, so a body that has rested for our shorter
        // time is marked as past that delay.
        if (!m_settings.sleeping) {
            body.activate();
        } else if (body.getDeactivationTime() >= SleepThreshold::seconds) {
            body.setDeactivationTime(2 * gDeactivationTime);
            body.setActivationState(WANTS_DEACTIVATION);
        }
        return;
    }
    body.setWorldTransform(toBullet(coasted(record.frame, record.state.velocity, m_settings.stepSeconds())));
    for (int i = 0; i < body.getNumConstraintRefs(); ++i) {
        body.getConstraintRef(i)->getRigidBodyA().activate();
        body.getConstraintRef(i)->getRigidBodyB().activate();
    }
}

} // namespace tumblegrid::physics::bullet
