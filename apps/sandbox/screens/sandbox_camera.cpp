#include "apps/sandbox/screens/sandbox_camera.hpp"

#include "apps/sandbox/screens/scene_painter.hpp"

namespace tumblegrid::sandbox {
namespace {

/// Splits `place` into two panes, which follow each other along the axis `way`.
std::vector<SandboxCamera::Pane> halvesOf(const Rect& place, Vec2 way) {
    constexpr double gap = 10;
    constexpr double labelHeight = 40;
    const Vec2 shift = way * (dot(place.size(), way) + gap) / 2;
    const Rect label = Rect::at(place.min, {place.width() - shift.x, labelHeight});
    const Rect picture{{place.min.x, label.max.y}, place.max - shift};
    return {{label, picture}, {label.moved(shift), picture.moved(shift)}};
}

} // namespace

SandboxCamera::SandboxCamera(const Rect& region) : m_region(region) {
    layOut({{}, Canvas::minSize}, 1);
}

void SandboxCamera::layOut(const Rect& place, int sides) {
    m_place = place;
    m_panes = {{Rect::at(place.min, {place.width(), 0}), place}};
    if (sides > 1) {
        const auto scaleIn = [this](const Pane& each) { return viewFitting(m_region, each.picture).cell; };
        const std::vector<Pane> across = halvesOf(place, {1, 0});
        const std::vector<Pane> down = halvesOf(place, {0, 1});
        m_panes = scaleIn(down.front()) > 1.1 * scaleIn(across.front()) ? down : across;
    }
    m_side = std::min(m_side, sides - 1);
}

CellView SandboxCamera::view(int side) const {
    return viewFitting(m_region, pane(side).picture);
}

void SandboxCamera::zoom(Vec2 fixed, double notches) {
    constexpr double narrowest = 4;
    constexpr double widest = 600;
    const double width = m_region.width();
    const double factor =
        std::clamp(width * std::pow(0.85, notches), std::min(width, narrowest), std::max(width, widest)) /
        width;
    m_region = {lerp(fixed, m_region.min, factor), lerp(fixed, m_region.max, factor)};
}

void SandboxCamera::pointAt(Vec2 at, bool dragging) {
    if (m_panning)
        m_region = m_region.moved(pointer() - view(m_side).toCells(at));
    m_pointer = at;
    for (int each = 0; each < std::ssize(m_panes) && !dragging && !m_panning; ++each)
        if (pane(each).picture.contains(at))
            m_side = each;
}

} // namespace tumblegrid::sandbox
