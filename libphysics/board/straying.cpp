#include "libphysics/board/straying.hpp"

#include "libphysics/board/lattice.hpp"

#include <algorithm>
#include <cmath>

namespace tumblegrid::physics {

std::optional<event::Strayed::How> strayingOf(const Pose& pose, const Pose& home, double fraction) {
    constexpr double noticedTilt = 0.2; // radians
    constexpr double noticedShift = 0.45;
    const double tilt = std::abs(angleBetween(pose.angle, home.angle)) / noticedTilt;
    const double aside = std::abs(pose.position.x - home.position.x) / noticedShift;
    const double down = (home.position.y - pose.position.y) / noticedShift;
    if (std::max({tilt, aside, down}) < fraction)
        return std::nullopt;
    using enum event::Strayed::How;
    return tilt > fraction / 2 ? Tipped : aside > down ? Slid : Fell;
}

void addStray(event::Strayed& report, const Body& body, Home& home) {
    home.left = true;
    report.bodies.push_back(body.id);
    for (const Cell cell : cellsUnder({.pose = home.pose, .form = body.form}))
        report.from.push_back(cell);
    std::ranges::sort(report.from);
}

} // namespace tumblegrid::physics
