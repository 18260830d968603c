#pragma once

#include "libphysics/backends/backends.hpp"
#include "libphysics/world/world.hpp"

#include <gmock/gmock.h>

namespace tumblegrid::physics {

/// The gap between bodies at rest is this, give or take half a skin.
inline constexpr double restingGap = 1.5 * skin;
inline constexpr double gravity = 20;

MATCHER_P2(isNear, expected, tolerance, "") {
    *result_listener << "which is (" << arg.x << ", " << arg.y << ")";
    return distance(arg, expected) <= tolerance;
}

inline BodyDef shaped(Geometry geometry, Vec2 position, BodyKind kind = BodyKind::Dynamic) {
    return {.kind = kind, .pose = {position}, .colliders = {{std::move(geometry)}}};
}

/// The conformance suite: each test runs on every backend that the build has.
class AnyBackend : public testing::TestWithParam<Backend> {
protected:
    /// Its top is y = 0.
    BodyId addFloor(std::optional<Material> material = {}) {
        return world.create({.kind = BodyKind::Static, .colliders = {{HalfPlane{}, material}}});
    }
    BodyId addStatic(Geometry geometry, Vec2 position = {}) {
        return world.create(shaped(std::move(geometry), position, BodyKind::Static));
    }
    BodyId addBox(Vec2 position) { return world.create(shaped(Box{}, position)); }

    template <class AfterStep>
    void run(double seconds, AfterStep afterStep) {
        for (long i = std::lround(seconds * world.settings().stepRate); i > 0; --i) {
            world.step();
            afterStep();
        }
    }
    void run(double seconds) {
        run(seconds, [] {});
    }
    void turnGravityOff() { world.setSettings({.gravity = {}}); }

    Vec2 positionOf(BodyId body) const { return world.state(body).pose.position; }
    Vec2 velocityOf(BodyId body) const { return world.state(body).velocity.linear; }
    double angleOf(BodyId body) const { return world.state(body).pose.angle; }

    World world{GetParam()};
};

/// Those of its tests that need dynamics.
class AnyEngine : public AnyBackend {};

inline void PrintTo(const Backend& backend, std::ostream* out) {
    *out << backend.name;
}

inline std::string backendName(const testing::TestParamInfo<Backend>& info) {
    return info.param.name;
}

} // namespace tumblegrid::physics
