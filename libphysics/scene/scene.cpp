#include "libphysics/scene/scene.hpp"

namespace tumblegrid::physics {
namespace {

double wave(double seconds, double period) {
    return Rotation::of(4 * quarterTurn * seconds / period).sin;
}

} // namespace

Pose Path::at(const Pose& start, double seconds) const {
    const double phase = wave(seconds, period);
    return {start.position + travel * phase, start.angle + swing * phase + spin * seconds};
}

Vec2 Wind::at(double seconds) const {
    return steady + gust * wave(seconds, period);
}

WorldSettings overridden(const WorldSettings& base, const WorldOverrides& overrides) {
    return {.gravity = overrides.gravity ? Vec2{0, -*overrides.gravity} : base.gravity,
            .stepRate = overrides.stepRate.value_or(base.stepRate),
            .sleeping = overrides.sleeping.value_or(base.sleeping),
            .material = {overrides.friction.value_or(base.material.friction),
                         overrides.restitution.value_or(base.material.restitution)}};
}

} // namespace tumblegrid::physics
