#pragma once

#include "libphysics/world/engine.hpp"

#include <box2d/box2d.h>

/// Our records in Box2D's terms.
namespace tumblegrid::physics::box2d {

inline float toBox(double number) {
    return static_cast<float>(number);
}
inline b2Vec2 toBox(Vec2 v) {
    return {toBox(v.x), toBox(v.y)};
}
inline Vec2 fromBox(b2Vec2 v) {
    return {v.x, v.y};
}

/// With its fixtures and mass. recordOf() leads back from it.
b2Body* makeBody(b2World& world, const BodyRecord& record, const WorldSettings& settings);
const BodyRecord& recordOf(b2Fixture& fixture);

b2Joint* makeJoint(b2World& world, const JointRecord& joint, b2Body& first, b2Body& second);

/// Box2D cannot lock x or y, so a joint to the ground holds the body where it is. Null if none is needed.
b2Joint* makeAxisLock(b2World& world, const Locks& locks, b2Body& body, b2Body& ground);

} // namespace tumblegrid::physics::box2d
