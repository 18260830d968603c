#include "apps/blocks/view/tower_camera.hpp"

#include <algorithm>
#include <cmath>

namespace tumblegrid::blocks {

Rect towerFraming(const BoardView& view, bool whole) {
    constexpr Vec2 usual{19, 23};
    constexpr double foot = -4;
    constexpr double roomAbove = 10.5;
    constexpr double roomForPiece = 2.5;
    const double middle = view.width / 2.0;
    if (whole) {
        const double rows = std::max(usual.y, 1.12 * view.tower->top + 8);
        return Rect::at({middle - usual.x / 2, foot}, {usual.x, rows});
    }
    double low = view.tower->top + roomAbove - usual.y;
    if (view.piece && view.phase == Phase::Falling) {
        const double y = view.piece->body.pose.position.y;
        low = std::clamp(low, y + roomForPiece - usual.y, y - roomForPiece);
    }
    return Rect::at({middle - usual.x / 2, std::max(low, foot)}, usual);
}

Rect towerShot(const BoardView& view) {
    constexpr double underTheBase = -1.5;
    Rect shot = towerFraming(view, false);
    if (view.tower->set.empty())
        shot.min.y = std::clamp(underTheBase, shot.min.y - shot.height(), shot.min.y);
    return shot;
}

void TowerCamera::update(const BoardView& view, bool over, double seconds, bool reducedMotion) {
    if (!view.tower)
        return;
    const bool whole = over || (view.tower->lives == 0 && !reducedMotion);
    const Rect goal = whole ? towerFraming(view, true) : towerShot(view);
    const Rect from = m_framing.value_or(goal);
    const double fraction = over && reducedMotion ? 1 : 1 - std::exp(-(whole ? 2.5 : 4) * seconds);
    m_aside += ((over ? 1 : 0) - m_aside) * fraction;
    const Rect next{lerp(from.min, goal.min, fraction), lerp(from.max, goal.max, fraction)};
    m_moving =
        distance(next.min, goal.min) + distance(next.max, goal.max) > 0.03 || (over && m_aside < 0.998);
    m_framing = m_moving ? next : goal;
}

CellView TowerCamera::cellsIn(const Canvas& canvas, const BoardView& view, const Rect& rect) const {
    const Rect shown = framing(view);
    double cell = std::min(rect.width() / shown.width(), rect.height() / shown.height());
    // Whole pixels are sharpest, but would make a zoom jerk.
    if (shown.height() < towerFraming(view, false).height() + 0.01)
        cell = std::max(1.0, std::floor(cell * canvas.scale() + 1e-6)) / canvas.scale();
    const bool wide = rect.width() > 1.3 * rect.height();
    const double middle = rect.centre().x - (wide ? 0.2 * m_aside * rect.width() : 0);
    return {canvas.snapped(Vec2{middle - shown.centre().x * cell, rect.max.y + shown.min.y * cell}), cell};
}

} // namespace tumblegrid::blocks
