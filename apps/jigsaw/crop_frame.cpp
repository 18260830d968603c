#include "apps/jigsaw/crop_frame.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tumblegrid::jigsaw {
namespace {

/// Returns the rectangle at `corner`, moved as little as is needed to fit in the picture.
Rect keptInside(Vec2 corner, Vec2 size) {
    const Vec2 min{std::clamp(corner.x, 0.0, 1 - size.x), std::clamp(corner.y, 0.0, 1 - size.y)};
    return {min, {std::min(min.x + size.x, 1.0), std::min(min.y + size.y, 1.0)}};
}

} // namespace

void CropFrame::grab(Vec2 point, Vec2 reach) {
    const auto holdOf = [](double at, double low, double high, double near) {
        if (std::min(std::abs(at - low), std::abs(at - high)) > near)
            return Hold::Nothing;
        return std::abs(at - low) < std::abs(at - high) ? Hold::Low : Hold::High;
    };
    m_grabbed = m_rect;
    m_from = point;
    m_across = holdOf(point.x, m_rect.min.x, m_rect.max.x, reach.x);
    m_down = holdOf(point.y, m_rect.min.y, m_rect.max.y, reach.y);
    if (!Rect{m_rect.min - reach, m_rect.max + reach}.contains(point))
        m_across = m_down = Hold::Anew;
    else if (m_across == Hold::Nothing && m_down == Hold::Nothing)
        m_across = m_down = m_rect.size() == Vec2{1, 1} ? Hold::Anew : Hold::Both;
}

void CropFrame::drag(Vec2 point) {
    const Vec2 by = point - m_from;
    if (m_across == Hold::Both) {
        m_rect = keptInside(m_grabbed.min + by, m_grabbed.size());
    } else if (m_across == Hold::Anew) {
        const auto inside = [](Vec2 at) {
            return Vec2{std::clamp(at.x, 0.0, 1.0), std::clamp(at.y, 0.0, 1.0)};
        };
        // A frame under the smallest size is ignored, so that a click that slips a little changes nothing.
        if (const Rect drawn = Rect::at(inside(m_from), {}).including(inside(point));
            drawn.width() >= m_min.x && drawn.height() >= m_min.y)
            m_rect = drawn;
    } else {
        for (const auto& [hold, axis] : {std::pair(m_across, &Vec2::x), std::pair(m_down, &Vec2::y)}) {
            if (hold == Hold::Low)
                m_rect.min.*axis =
                    std::max(std::min(m_grabbed.min.*axis + by.*axis, m_rect.max.*axis - m_min.*axis), 0.0);
            else if (hold == Hold::High)
                m_rect.max.*axis =
                    std::min(std::max(m_grabbed.max.*axis + by.*axis, m_rect.min.*axis + m_min.*axis), 1.0);
        }
    }
}

void CropFrame::move(Vec2 by) {
    m_rect = keptInside(m_rect.min + by, m_rect.size());
}

void CropFrame::resize(Vec2 size) {
    const Vec2 allowed{std::clamp(size.x, m_min.x, 1.0), std::clamp(size.y, m_min.y, 1.0)};
    m_rect = keptInside(m_rect.centre() - allowed / 2, allowed);
}

void CropFrame::shape(double ratio) {
    resize(ratio < 1 ? Vec2{ratio, 1} : Vec2{1, 1 / ratio});
}

} // namespace tumblegrid::jigsaw
