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

} // namespace tumblegrid::physics
