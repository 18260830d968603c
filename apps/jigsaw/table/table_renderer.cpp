#include "apps/jigsaw/table/table_renderer.hpp"

#include "libpuzzle/jigsaw/joining.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace tumblegrid::jigsaw {
namespace {

/// While a zoom goes on, tiles are stretched this far before sharper ones are begun.
constexpr double maxStretch = 2.5;
/// A layer of up to this many times the whole table's scale can serve as the overview.
constexpr double overviewRange = 1.5;

/// Returns the parts of `area` that lie outside `hole`. Some may be empty.
std::array<Rect, 4> partsAround(const Rect& hole, const Rect& area) {
    const auto inside = [&](Vec2 at) {
        return Vec2{std::clamp(at.x, area.min.x, area.max.x), std::clamp(at.y, area.min.y, area.max.y)};
    };
    const Vec2 from = inside(hole.min);
    const Vec2 to = inside(hole.max);
    return {Rect{area.min, {area.max.x, from.y}}, Rect{{area.min.x, from.y}, {from.x, to.y}},
            Rect{{to.x, from.y}, {area.max.x, to.y}}, Rect{{area.min.x, to.y}, area.max}};
}

std::optional<Layout> withHandTurned(const Layout& layout, const std::vector<HeldGroup>& hand) {
    std::optional<Layout> turned;
    for (const HeldGroup& held : hand) {
        PieceState state = layout.state(held.group);
        if (std::exchange(state.at, held.at) != held.at)
            (turned ? *turned : turned.emplace(layout)).apply(restate(layout, held.group, state));
    }
    return turned;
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

void TableRenderer::drawHand(desktop::Window& target, const Camera& camera) {
    drawLifted(target, camera, m_hand, {m_table.held(), m_table.handVersion(), m_table.carriedBy()});
}

void TableRenderer::drawOtherHands(desktop::Window& target, const Camera& camera,
                                   const std::map<Seat, Participant>& others,
                                   const std::map<Seat, msg::Pointer>& shown) {
    std::erase_if(m_otherHands, [&](const auto& entry) { return !others.contains(entry.first); });
    for (const auto& [seat, participant] : others) {
        HandLayer& layer = m_otherHands[seat];
        if (layer.version != participant.handVersion)
            layer.turned = withHandTurned(m_table.layout(), participant.groups);
        drawLifted(target, camera, layer,
                   {participant.pieces, participant.handVersion,
                    shown.contains(seat) ? shown.at(seat).carriedBy : Vec2{}});
    }
}

void TableRenderer::drawLifted(desktop::Window& target, const Camera& camera, HandLayer& layer,
                               const Lifted& lifted) {
    const bool stale = std::exchange(layer.version, lifted.version) != lifted.version;
    if (lifted.pieces.empty())
        return layer.tiles.reset();
    const Layout& layout = layer.turned ? *layer.turned : m_table.layout();
    const double scale = camera.goal().scale;
    const TablePainter painter = painterAt(scale);
    if (stale || !layer.tiles || layer.tiles->scale() != scale) {
        layer.tiles.emplace(scale);
        layer.area = layout.bounds(lifted.pieces).grown(painter.reach() / scale);
    }
    TableView view = camera.view();
    view.origin = wholePixels(view.toWindow(lifted.carriedBy));
    const PixelBox box = PixelBox::covering(view.toTable(camera.viewport()), scale)
                             .within(PixelBox::covering(layer.area, scale));
    if (box.empty())
        return;
    layer.tiles->refresh(
        box.area(scale), [&](const PixelBox& part) { return painter.paintHand(part, layout, lifted.pieces); },
        [] { return true; });
    layer.tiles->draw(target, view, box.area(scale), true);
    layer.tiles->trim(box.area(scale));
}

void TableRenderer::takeChanges(const TableLook& look) {
    const Appearance appearance{look, m_table.filter(), m_table.isSolved()};
    const bool everything = std::exchange(m_appearance, appearance) != appearance;
    // When the picture's full detail has come, the layers that lacked it are painted again.
    const int widthBefore = std::exchange(m_pictureWidth, m_picture.sharpest().width);
    const double sharpUpTo = widthBefore < m_pictureWidth ? widthBefore : HUGE_VAL;
    if (widthBefore < m_pictureWidth) {
        m_hand.tiles.reset();
        m_otherHands.clear();
    }
    const std::vector<Rect> damage = m_table.takeDamage();
    for (std::optional<TileLayer>* layer : {&m_current, &m_next, &m_overview}) {
        if (!*layer)
            continue;
        if (everything || m_table.cut().frame().width() * (*layer)->scale() > sharpUpTo)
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
        if (!arriving && scale < maxStretch * m_current->scale())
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
