#pragma once

#include "libphysics/backends/bullet/planar_collision.hpp"
#include "libphysics/backends/bullet/planar_solver.hpp"

#include <memory>

namespace tumblegrid::physics::bullet {

/// Owns a Bullet world and the objects that it points to, and does the work that is needed before and after
/// each step.
class PlanarWorld {
public:
    /// The settings must outlive this object, and are read at every step.
    explicit PlanarWorld(const WorldSettings& settings);
    PlanarWorld(const PlanarWorld&) = delete;
    PlanarWorld& operator=(const PlanarWorld&) = delete;
    ~PlanarWorld();

    btDiscreteDynamicsWorld* operator->() const { return m_world.get(); }

    void step();

private:
    struct RecordFilter final : btOverlapFilterCallback {
        bool needBroadphaseCollision(btBroadphaseProxy* a, btBroadphaseProxy* b) const override;
    };

    void forEachMovable(void (PlanarWorld::*visit)(btRigidBody&) const) const;
    void beforeSolving(btRigidBody& body) const;
    void afterMoving(btRigidBody& body) const;

    const WorldSettings& m_settings;
    PlanarCollision m_collision{m_settings};
    RecordFilter m_filter;
    btDefaultCollisionConfiguration m_configuration;
    btCollisionDispatcher m_dispatcher{&m_configuration};
    btDbvtBroadphase m_broadphase;
    PlanarSolver m_solver;
    std::unique_ptr<btDiscreteDynamicsWorld> m_world;
};

} // namespace tumblegrid::physics::bullet
