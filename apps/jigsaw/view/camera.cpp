#include "apps/jigsaw/view/camera.hpp"

#include <algorithm>
#include <utility>

namespace tumblegrid::jigsaw {
namespace {

constexpr double tableMarginPixels = 8;
constexpr double glideSeconds = 0.045;

} // namespace

Camera::Camera(const Rect& table, double pieceSide, const Rect& shown)
    : m_table(table), m_pieceSide(pieceSide),
      m_shown(shown.width() > 0 && shown.height() > 0 && table.grown(1).contains(shown.centre()) ? shown
                                                                                                 : Rect{}) {}

void Camera::setViewport(const Rect& pixels) {
    if (pixels == m_viewport)
        return;
    m_viewport = pixels;
    if (m_shown == Rect{}) {
        m_goal = allowed(fitting(m_table));
    } else {
        const double scale =
            allowedScale(std::min(pixels.width() / m_shown.width(), pixels.height() / m_shown.height()));
        m_goal = allowed({scale, pixels.centre() - m_shown.centre() * scale});
    }
    snapToGoal();
}

void Camera::resizeViewport(const Rect& pixels) {
    if (std::exchange(m_viewport, pixels) == pixels)
        return;
    if (m_shown == Rect{})
        showWholeTable();
    else
        setGoal(m_goal);
}

TableView Camera::fitting(const Rect& area) const {
    const Rect room = m_viewport.grown(-tableMarginPixels);
    const double scale = std::max(std::min(room.width() / area.width(), room.height() / area.height()), 1e-4);
    return {scale, room.centre() - area.centre() * scale};
}

double Camera::allowedScale(double scale) const {
    const double whole = wholeTableScale();
    return std::clamp(scale, 0.6 * whole, std::max({0.8 * m_viewport.height() / m_pieceSide, 2.0, whole}));
}

TableView Camera::allowed(TableView view) const {
    const Vec2 centre = view.toTable(m_viewport.centre());
    const Vec2 onTable{std::clamp(centre.x, m_table.min.x, m_table.max.x),
                       std::clamp(centre.y, m_table.min.y, m_table.max.y)};
    return {view.scale, wholePixels(view.origin + (centre - onTable) * view.scale)};
}

void Camera::setGoal(const TableView& goal) {
    m_goal = allowed(goal);
    m_shown = m_goal.toTable(m_viewport);
}

void Camera::show(const Rect& area) {
    const double scale = allowedScale(fitting(area).scale);
    setGoal({scale, m_viewport.centre() - area.centre() * scale});
}

void Camera::showWholeTable() {
    setGoal(fitting(m_table));
    m_shown = {};
}

void Camera::reveal(Vec2 point) {
    if (!m_viewport.grown(-tableMarginPixels).contains(m_goal.toWindow(point)))
        setGoal({m_goal.scale, m_viewport.centre() - point * m_goal.scale});
}

void Camera::zoom(Vec2 pixel, double factor) {
    const double scale = allowedScale(m_goal.scale * factor);
    setGoal({scale, pixel - m_view.toTable(pixel) * scale});
}

void Camera::pan(Vec2 pixels) {
    const Vec2 whole = wholePixels(m_unpanned + pixels);
    m_unpanned += pixels - whole;
    const Vec2 before = m_goal.origin;
    setGoal({m_goal.scale, before + whole});
    m_view.origin += m_goal.origin - before;
}

bool Camera::scroll(Vec2 pixels) {
    const Rect room = m_viewport.grown(-tableMarginPixels / 2);
    const Vec2 hiddenBefore = room.min - m_goal.toWindow(m_table.min);
    const Vec2 hiddenAfter = m_goal.toWindow(m_table.max) - room.max;
    const auto limit = [](double wanted, double before, double after) {
        return std::clamp(wanted, -std::floor(std::max(after, 0.0)), std::floor(std::max(before, 0.0)));
    };
    const Vec2 by{limit(pixels.x, hiddenBefore.x, hiddenAfter.x),
                  limit(pixels.y, hiddenBefore.y, hiddenAfter.y)};
    if (by != Vec2{})
        pan(by);
    return by != Vec2{};
}

void Camera::update(double seconds) {
    // Scale and origin move by the same fraction, which keeps the centre of a zoom where it is.
    const double fraction = 1 - std::exp(-seconds / glideSeconds);
    m_view = {m_view.scale + (m_goal.scale - m_view.scale) * fraction,
              lerp(m_view.origin, m_goal.origin, fraction)};
    const auto stray = [&](Vec2 pixel) { return distance(m_view.toWindow(m_goal.toTable(pixel)), pixel); };
    if (std::max(stray(m_viewport.min), stray(m_viewport.max)) < 1)
        snapToGoal();
}

} // namespace tumblegrid::jigsaw
