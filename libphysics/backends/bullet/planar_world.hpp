#pragma once

#include "libphysics/backends/bullet/planar_collision.hpp"
#include "libphysics/backends/bullet/planar_solver.hpp"

namespace tumblegrid::physics::bullet {

/// What a btDiscreteDynamicsWorld borrows. It is a base class so that it is made first and goes last.
struct WorldParts {
    explicit WorldParts(const WorldSettings& settings);

    struct RecordFilter final : btOverlapFilterCallback {
        bool needBroadphaseCollision(btBroadphaseProxy* a, btBroadphaseProxy* b) const override;
    };

    PlanarCollision collision;
    RecordFilter filter;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    PlanarSolver solver;
};

/// Bullet's world with a step of our own. Bullet's step takes its sleep delay from a global, leaves
/// kinematic bodies for the caller to move, and gives no gravity to a body that wakes during it.
class PlanarWorld final : private WorldParts, public btDiscreteDynamicsWorld {
public:
    /// The settings must outlive it, and are read at every step.
    explicit PlanarWorld(const WorldSettings& settings);
    PlanarWorld(const PlanarWorld&) = delete;
    PlanarWorld& operator=(const PlanarWorld&) = delete;
    ~PlanarWorld() override;

    void step();

private:
    void accelerate(btRigidBody& body) const;
    void moveKinematic(btRigidBody& body) const;
    void timeRest(btRigidBody& body) const;

    const WorldSettings& m_settings;
};

} // namespace tumblegrid::physics::bullet
