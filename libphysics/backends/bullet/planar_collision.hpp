#pragma once

#include "libphysics/backends/bullet/conversion.hpp"

namespace tumblegrid::physics::bullet {

/// A Bullet shape that holds all the parts of one body. Bullet's own shapes are 3D, and it finds their
/// contacts by iteration, one point a step. In a plane, both points can be computed exactly and at once.
class PlanarShape final : public btCollisionShape {
public:
    static constexpr int type = CUSTOM_CONCAVE_SHAPE_TYPE;

    explicit PlanarShape(const BodyRecord& body) : m_body(body) { m_shapeType = type; }

    const BodyRecord& body() const { return m_body; }

    void getAabb(const btTransform& transform, btVector3& min, btVector3& max) const override;
    const char* getName() const override { return "Planar"; }

    // These do nothing, because World deals with scale, margin and inertia.
    void setLocalScaling(const btVector3& /*scaling*/) override {}
    const btVector3& getLocalScaling() const override { return m_scaling; }
    void setMargin(btScalar /*margin*/) override {}
    btScalar getMargin() const override { return 0; }
    void calculateLocalInertia(btScalar /*mass*/, btVector3& inertia) const override { inertia.setZero(); }

private:
    const BodyRecord& m_body;
    btVector3 m_scaling{1, 1, 1};
};

inline const BodyRecord& recordOf(const btCollisionObject& object) {
    return static_cast<const PlanarShape*>(object.getCollisionShape())->body();
}

/// Makes, for each pair of planar shapes, the algorithm that keeps their contacts.
class PlanarCollision final : public btCollisionAlgorithmCreateFunc {
public:
    /// The size of one algorithm, which the dispatcher's pool must be able to hold.
    static constexpr int algorithmBytes = 128;

    /// The settings must outlive this object.
    explicit PlanarCollision(const WorldSettings& settings) : m_settings(settings) {}

    btCollisionAlgorithm* CreateCollisionAlgorithm(btCollisionAlgorithmConstructionInfo& info,
                                                   const btCollisionObjectWrapper* first,
                                                   const btCollisionObjectWrapper* second) override;

private:
    const WorldSettings& m_settings;
};

} // namespace tumblegrid::physics::bullet
