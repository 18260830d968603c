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

} // namespace

WorldParts::WorldParts(const WorldSettings& settings) : collision(settings), configuration(smallPools()) {
    dispatcher.setDispatcherFlags(0);
    dispatcher.registerCollisionCreateFunc(PlanarShape::type, PlanarShape::type, &collision);
    broadphase.getOverlappingPairCache()->setOverlapFilterCallback(&filter);
}

bool WorldParts::RecordFilter::needBroadphaseCollision(btBroadphaseProxy* a, btBroadphaseProxy* b) const {
    return recordOf(*static_cast<btCollisionObject*>(a->m_clientObject))
        .collidesWith(recordOf(*static_cast<btCollisionObject*>(b->m_clientObject)));
}

PlanarWorld::PlanarWorld(const WorldSettings& settings)
    : WorldParts(settings), btDiscreteDynamicsWorld(&dispatcher, &broadphase, &solver, &configuration),
      m_settings(settings) {
    setForceUpdateAllAabbs(false);
    getDispatchInfo().m_useContinuous = false;
}

PlanarWorld::~PlanarWorld() {
    // Bullet would search all the pairs once for every body.
    struct RemoveAll final : btOverlapCallback {
        bool processOverlap(btBroadphasePair& /*pair*/) override { return true; }
    } removeAll;
    getPairCache()->processAllOverlappingPairs(&removeAll, &dispatcher);
}

void PlanarWorld::step() {
    PlanarSolver::configure(getSolverInfo(), m_settings.stepSeconds());
    computeOverlappingPairs();
    dispatcher.dispatchAllCollisionPairs(getPairCache(), getDispatchInfo(), &dispatcher);
    calculateSimulationIslands();
    for (int i = 0; i < m_nonStaticRigidBodies.size(); ++i)
        accelerate(*m_nonStaticRigidBodies[i]);
    solveConstraints(getSolverInfo());
    integrateTransforms(getSolverInfo().m_timeStep);
    for (int i = 0; i < m_nonStaticRigidBodies.size(); ++i) {
        btRigidBody& body = *m_nonStaticRigidBodies[i];
        if (body.isKinematicObject())
            moveKinematic(body);
        else
            timeRest(body);
    }
    clearForces();
    updateAabbs();
}

void PlanarWorld::accelerate(btRigidBody& body) const {
    const BodyRecord& record = recordOf(body);
    if (!record.isDynamic())
        return;
    if (record.def.gravity)
        body.applyCentralForce(toBullet(m_settings.gravity * record.mass.mass));
    const auto kept = [this](double rate) { return toBullet(std::exp(-rate * m_settings.stepSeconds())); };
    body.setLinearVelocity(body.getLinearVelocity() * kept(record.def.damping.linear));
    body.setAngularVelocity(body.getAngularVelocity() * kept(record.def.damping.angular));
}

void PlanarWorld::moveKinematic(btRigidBody& body) const {
    if (!body.isActive())
        return;
    const BodyRecord& record = recordOf(body);
    body.setWorldTransform(toBullet(coasted(record.frame, record.state.velocity, m_settings.stepSeconds())));
    for (int i = 0; i < body.getNumConstraintRefs(); ++i) {
        body.getConstraintRef(i)->getRigidBodyA().activate();
        body.getConstraintRef(i)->getRigidBodyB().activate();
    }
}

// Bullet puts an island to sleep once all its bodies want that.
void PlanarWorld::timeRest(btRigidBody& body) const {
    if (!body.isActive()) {
        body.setLinearVelocity({0, 0, 0});
        body.setAngularVelocity({0, 0, 0});
        return;
    }
    body.updateDeactivation(toBullet(m_settings.stepSeconds()));
    const bool rested = m_settings.sleeping && body.getDeactivationTime() >= Stillness::seconds;
    body.setActivationState(rested ? WANTS_DEACTIVATION : ACTIVE_TAG);
}

} // namespace tumblegrid::physics::bullet
