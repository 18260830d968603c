#pragma once

#include "libphysics/world/engine.hpp"

#include <btBulletDynamicsCommon.h>

/// Our plane is Bullet's z = 0.
namespace tumblegrid::physics::bullet {

inline btScalar toBullet(double number) {
    return static_cast<btScalar>(number);
}
inline btVector3 toBullet(Vec2 v) {
    return {toBullet(v.x), toBullet(v.y), 0};
}
inline btVector3 aboutZ(double amount) {
    return {0, 0, toBullet(amount)};
}
inline Vec2 fromBullet(const btVector3& v) {
    return {v.x(), v.y()};
}

inline btTransform toBullet(const Pose& pose) {
    const Rotation turn = Rotation::of(pose.angle);
    const btScalar cos = toBullet(turn.cos);
    const btScalar sin = toBullet(turn.sin);
    return btTransform(btMatrix3x3(cos, -sin, 0, sin, cos, 0, 0, 0, 1), toBullet(pose.position));
}
inline Rotation rotationOf(const btTransform& transform) {
    return {transform.getBasis()[0][0], transform.getBasis()[1][0]};
}

} // namespace tumblegrid::physics::bullet
