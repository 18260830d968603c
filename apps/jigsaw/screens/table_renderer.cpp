#include "apps/jigsaw/screens/table_renderer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace tumblegrid::jigsaw {
namespace {

/// While a zoom goes on, tiles are stretched this far before sharper ones are begun.
constexpr double mostStretch = 2.5;
/// A layer up to this many times the scale of the whole table can stand for it.
constexpr double overviewRange = 1.5;

/// The parts of `area` that lie outside `hole`. Some may be empty.
std::array<Rect, 4> partsAround(const Rect& hole, const Rect& area) {
    const auto inside = [&](Vec2 at) {
        return Vec2{std::clamp(at.x, area.min.x, area.max.x), std::clamp(at.y, area.min.y, area.max.y)};
    };
    const Vec2 from = inside(hole.min);
    const Vec2 to = inside(hole.max);
    return {Rect{area.min, {area.max.x, from.y}}, Rect{{area.min.x, from.y}, {from.x, to.y}},
            Rect{{to.x, from.y}, {area.max.x, to.y}}, Rect{{area.min.x, to.y}, area.max}};
}

} // namespace

void TableRenderer::drawTable(desktop::Window& target, const Camera& camera, const TableLook& look) {
    takeChanges(look);
    sharpen(camera);
    const TableView& view = camera.view();
    const Rect area = view.toTable(camera.viewport());
    const auto drawLayer = [&](TileLayer& layer, const Rect& part, bool complete) {
        layer.refresh(part, tablePaint(layer), [&] { return complete; });
        layer.draw(target, view, part, false);
    };
    if (m_current->hasScale(view.scale)) {
        drawLayer(*m_current, area, true);
        m_current->trim(area);
        m_currentArea = area;
        return;
    }
    if (m_current->scale() < overviewRange * camera.wholeTableScale() || m_current->covers(area))
        return drawLayer(*m_current, area, true);
    if (!m_overview)
        m_overview.emplace(camera.wholeTableScale());
    if (view.scale < overviewRange * m_overview->scale())
        return drawLayer(*m_overview, area, true);
    for (const Rect& part : partsAround(m_currentArea, area)) {
        if (part.width() > 0 && part.height() > 0)
            drawLayer(*m_overview, part, true);
    }
    drawLayer(*m_current, area, false);
}

void TableRenderer::drawHand(desktop::Window& target, const Camera& camera, const Rect& window) {
    if (m_table.held().empty())
        return m_hand.reset();
    const double scale = camera.goal().scale;
    const TablePainter painter = painterAt(scale);
    if (!m_hand || m_hand->scale() != scale || m_handVersion != m_table.handVersion()) {
        m_hand.emplace(scale);
        m_handArea = m_table.layout().bounds(m_table.held()).grown(painter.reach() / scale);
        m_handVersion = m_table.handVersion();
    }
    TableView view = camera.view();
    view.origin = wholePixels(view.toWindow(m_table.carriedBy()));
    const PixelBox box =
        PixelBox::covering(view.toTable(window), scale).within(PixelBox::covering(m_handArea, scale));
    if (box.empty())
        return;
    m_hand->refresh(
        box.area(scale), [&](const PixelBox& part) { return painter.paintHand(part); }, [] { return true; });
    m_hand->draw(target, view, box.area(scale), true);
    m_hand->trim(box.area(scale));
}

void TableRenderer::takeChanges(const TableLook& look) {
    const Outlook outlook{look, m_table.filter(), m_table.isSolved()};
    const bool everything = std::exchange(m_outlook, outlook) != outlook;
    const std::vector<Rect> damage = m_table.takeDamage();
    for (std::optional<TileLayer>* layer : {&m_current, &m_next, &m_overview}) {
        if (!*layer)
            continue;
        if (everything)
            (*layer)->invalidateAll();
        const int margin = painterAt((*layer)->scale()).reach();
        for (const Rect& area : damage)
            (*layer)->invalidate(area, margin);
    }
}

void TableRenderer::sharpen(const Camera& camera) {
    const double scale = camera.goal().scale;
    if (!m_current)
        m_current.emplace(scale);
    m_sharp = m_current->hasScale(scale);
    if (m_sharp)
        return m_next.reset();

    // Painting every step of a zoom would cost more than drawing it, for tiles that are seen for an instant.
    const bool arriving = std::abs(camera.view().scale / scale - 1) < 0.01;
    if (m_next && !m_next->hasScale(scale) && (arriving || scale < m_next->scale()))
        m_next.reset();
    if (!m_next) {
        if (!arriving && scale < mostStretch * m_current->scale())
            return;
        m_next = m_overview && m_overview->hasScale(scale) ? std::exchange(m_overview, std::nullopt)
                                                           : TileLayer(scale);
    }
    if (m_next->hasScale(scale))
        m_nextArea = camera.goal().toTable(camera.viewport());

    // Once the view rests, blur is easy to see, and a frame paints more.
    const double windowTiles =
        camera.viewport().width() * camera.viewport().height() / (TileLayer::side * TileLayer::side);
    double owed = windowTiles / (camera.isMoving() ? 8 : 3);
    m_next->refresh(m_nextArea, tablePaint(*m_next), [&] { return owed-- > 0; });
    if (m_next->covers(m_nextArea) && (arriving || camera.view().scale >= m_next->scale()))
        promoteNext(camera);
}

void TableRenderer::promoteNext(const Camera& camera) {
    if (!m_overview && m_current->scale() < overviewRange * camera.wholeTableScale())
        m_overview = std::move(m_current);
    m_current = std::exchange(m_next, std::nullopt);
    m_currentArea = m_nextArea;
    m_sharp = m_current->hasScale(camera.goal().scale);
}

TileLayer::Paint TableRenderer::tablePaint(const TileLayer& layer) const {
    return [painter = painterAt(layer.scale())](const PixelBox& box) { return painter.paintTable(box); };
}

} // namespace tumblegrid::jigsaw
