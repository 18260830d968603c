#include "apps/jigsaw/screens/table_renderer.hpp"

#include <chrono>

namespace tumblegrid::jigsaw {
namespace {

constexpr std::chrono::milliseconds paintingEachFrame{5};

} // namespace

void TableRenderer::drawTable(desktop::Window& target, const Camera& camera, const TableLook& look) {
    takeChanges(look);
    sharpen(camera);
    const TableView& view = camera.view();
    const Rect area = view.toTable(camera.viewport());
    const auto drawLayer = [&](TileLayer& layer, bool complete) {
        layer.refresh(area, tablePaint(layer), [&] { return complete; });
        layer.draw(target, view, area, false);
    };
    const bool atRest = m_current->scale() == view.scale && !m_next;
    const bool nextSuffices = m_next && m_next->covers(area);
    if (!atRest && !nextSuffices && !m_current->covers(area)) {
        if (!m_overview)
            m_overview.emplace(camera.wholeTableScale());
        drawLayer(*m_overview, true);
    }
    if (!nextSuffices)
        drawLayer(*m_current, atRest);
    if (m_next)
        drawLayer(*m_next, false);
    else if (atRest)
        m_current->trim(area);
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
    if (m_current->scale() == scale)
        return m_next.reset();
    if (m_next && m_next->scale() != scale && m_nextIsWhole)
        promoteNext(camera);
    if (!m_next || m_next->scale() != scale)
        m_next.emplace(scale);

    // A slow machine may add only a few tiles in that time. So once the view rests, and blur is easy to
    // see, each frame adds a fixed share of the window whatever it costs.
    const Rect area = camera.goal().toTable(camera.viewport());
    const double windowTiles =
        camera.viewport().width() * camera.viewport().height() / (TileLayer::side * TileLayer::side);
    double owed = camera.isMoving() ? 1 : windowTiles / 3;
    const auto until = std::chrono::steady_clock::now() + paintingEachFrame;
    m_next->refresh(area, tablePaint(*m_next),
                    [&] { return owed-- > 0 || std::chrono::steady_clock::now() < until; });
    m_nextIsWhole = m_next->covers(area);
    if (m_nextIsWhole && !camera.isMoving())
        promoteNext(camera);
}

void TableRenderer::promoteNext(const Camera& camera) {
    if (m_current->scale() == camera.wholeTableScale())
        m_overview = std::move(m_current);
    m_current = std::exchange(m_next, std::nullopt);
}

TileLayer::Paint TableRenderer::tablePaint(const TileLayer& layer) const {
    return [painter = painterAt(layer.scale())](const PixelBox& box) { return painter.paintTable(box); };
}

} // namespace tumblegrid::jigsaw
