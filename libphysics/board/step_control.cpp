#include "libphysics/board/step_control.hpp"

#include "libgrid/board/body.hpp"
#include "libpuzzle/puzzle/snap.hpp"

#include <algorithm>

namespace tumblegrid::physics {
namespace {

constexpr int stridesToAnyWall = 4 * maxFieldWidth;

} // namespace

StepControl::StepControl(const Rules& rules, const Shape& shape, const Clearance& clearance, double stride)
    : m_rules(rules), m_shape(shape), m_clearance(clearance), m_stride(stride) {}

/// Returns the pose snapped to the nearest column and quarter turn, at the same height.
Pose StepControl::squared(const Pose& pose) const {
    const double half = m_shape.side() / 2.0;
    return {{half + std::round((pose.position.x - half) / m_stride) * m_stride, pose.position.y},
            std::round(pose.angle / quarterTurn) * quarterTurn};
}

/// Returns a pose near this one where the piece fits. A piece between two rows is blocked by both, but on the
/// grid it would be in only one, so it may move to the nearer row.
std::optional<Pose> StepControl::placeAt(Pose pose) const {
    if (const auto clear = m_clearance.cleared(pose))
        return clear;
    pose.position.y = poseOf(m_shape, nearestPlacement(m_shape, pose)).position.y;
    return m_clearance.cleared(pose);
}

std::vector<Pose> StepControl::stridesFrom(Pose pose, int direction, int maxStrides) const {
    std::vector<Pose> places;
    while (std::ssize(places) < maxStrides) {
        pose = squared(pose);
        pose.position.x += direction * m_stride;
        const auto place = placeAt(pose);
        if (!place)
            break;
        pose = places.emplace_back(*place);
    }
    return places;
}

bool StepControl::shift(Shift shift, Pose& aim) {
    const std::vector<Pose> places = stridesFrom(aim, shift.direction, shift.toWall ? stridesToAnyWall : 1);
    if (places.empty())
        return false;
    const auto overGap = [&](const Pose& place) {
        constexpr double halfRow = 0.5;
        return shift.stopsOverGap && m_clearance.fall(place, 1).pose.position.y < place.position.y - halfRow;
    };
    aim = *std::find_if(places.begin(), places.end() - 1, overGap);
    m_lastTurn.reset();
    return true;
}

bool StepControl::turn(int quarters, Pose& aim) {
    const Pose from = squared(aim);
    const Placement start = nearestPlacement(m_shape, from);
    const double angle = from.angle - (quarters == 3 ? -1 : quarters) * quarterTurn;
    std::optional<Pose> place;
    const auto result = turned(m_rules, m_shape, start, quarters, [&](Placement to) {
        place = placeAt({from.position + to.box.centre() - start.box.centre(), angle});
        return place.has_value();
    });
    if (!result)
        return false;
    aim = *place;
    m_lastTurn = result;
    return true;
}

bool StepControl::drag(double x, Pose& aim) {
    // A column is legal only if the piece can slide there: the pointer may cross a tower, the piece may not.
    const double gap = x - aim.position.x;
    const int strides = std::min(static_cast<int>(std::lround(std::abs(gap) / m_stride)), stridesToAnyWall);
    const auto away = [&](const Pose& pose) { return std::abs(pose.position.x - x); };
    const auto column = snap(stridesFrom(aim, gap < 0 ? -1 : 1, strides),
                             std::abs(gap) - Clearance::overlapLimit, away, [](const Pose&) { return true; });
    if (!column)
        return false;
    aim = *column;
    m_lastTurn.reset();
    return true;
}

double StepControl::fallSpeed(const Controls& controls) const {
    return static_cast<double>(controls.fallSpeed) / rowPerSecond;
}

} // namespace tumblegrid::physics
