#pragma once

#include "libphysics/world/engine.hpp"

#include <box2d/box2d.h>

/// Converts our body and joint records to Box2D's objects.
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

/// Makes a body with its fixtures and mass. recordOf() gets the record back from any of its fixtures.
b2Body* makeBody(b2World& world, const BodyRecord& record, const WorldSettings& settings);
const BodyRecord& recordOf(b2Fixture& fixture);

b2Joint* makeJoint(b2World& world, const JointRecord& joint, b2Body& first, b2Body& second);

/// Box2D cannot lock x or y, so a joint to the ground holds the body where it is. Returns null if no joint is
/// needed.
b2Joint* makeAxisLock(b2World& world, const Locks& locks, b2Body& body, b2Body& ground);

} // namespace tumblegrid::physics::box2d
