#include "apps/jigsaw/table/table_scene.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

namespace tumblegrid::jigsaw {

TableScene::TableScene(JigsawSession& session)
    : m_session(session),
      m_camera(table().layout().table(), table().cut().pieceSide(), session.progress().view),
      m_gestures(session.table(), m_camera, session.setup().snap), m_trays(table()),
      m_viewState(ViewState::fromJson(session.progress().viewState)) {
    session.table().setFilter({m_viewState.edgesOnly});
    m_fitted.first = table().version();
    for (const int tray : m_viewState.openTrays)
        m_trays.open(tray);
}

void TableScene::layOut(const Rect& area, double pixelsPerUnit) {
    const bool first = m_places.area == Rect{};
    const bool resized = area != m_places.area || pixelsPerUnit != m_gestures.pixelsPerUnit();
    m_gestures.setPixelsPerUnit(pixelsPerUnit);
    if (table().isSolved())
        toggleTray(0);
    const int tabs = table().isSolved() || traysInUse() == 0 ? 0 : std::min(traysInUse() + 1, trayCount - 1);
    m_places = TablePlaces::in(area, tabs, m_trays.current() != 0 ? m_viewState.trayWidth : 0,
                               m_session.netSession() != nullptr, !m_session.storageProblem().empty());
    m_spread = m_spread && m_trays.opened().size() == 1;
    if (m_spread)
        m_places.panels.min.x = area.min.x;
    m_trays.layOut(m_places.panels, m_viewState.trayCell);
    if (m_viewState.reference.shown)
        m_viewState.reference.settle(m_places.viewport, table().cut().frame().size());
    if (const Rect pixels = wholePixelsOf(m_places.viewport, pixelsPerUnit); resized)
        m_camera.setViewport(pixels);
    else
        m_camera.resizeViewport(pixels);
    if (first)
        m_gestures.moveTo(m_places.viewport.centre());
}

int TableScene::traysInUse() const {
    for (int tray = trayCount - 1; tray > 0; --tray)
        if (m_trays.isOpen(tray) || !m_trays.groupsIn(tray).empty() || !m_viewState.trayNames[tray].empty())
            return tray;
    return isSmall() ? 0 : 1;
}

void TableScene::layOutAgain() {
    if (m_places.area != Rect{})
        layOut(m_places.area, m_gestures.pixelsPerUnit());
}

void TableScene::update(double seconds, bool atOnce) {
    if (std::exchange(m_lastVersion, table().version()) != table().version())
        m_workArea = table().workArea();
    m_camera.update(seconds);
    if (atOnce)
        m_camera.snapToGoal();
    m_gestures.followView();
}

void TableScene::store(bool always) {
    m_viewState.openTrays = m_trays.opened();
    m_viewState.edgesOnly = table().filter().edgesOnly;
    std::string json = m_viewState.json();
    if (!always && json == m_session.progress().viewState)
        return;
    m_session.setViewState(std::move(json));
    m_session.store(m_camera.shown(), true);
}

Ghost TableScene::ghost() const {
    return m_session.hidesPicture() ? Ghost::None : m_viewState.ghost.value_or(m_session.setup().ghost);
}

bool TableScene::showsReference() const {
    return m_viewState.reference.shown && !m_session.hidesPicture() && !table().isSolved();
}

std::optional<Rect> TableScene::minimap() const {
    const bool zoomedIn = m_camera.goal().scale > 1.2 * m_camera.wholeTableScale() &&
                          !m_camera.goal().toTable(m_camera.viewport()).contains(m_workArea);
    if (!zoomedIn || !m_viewState.minimap || table().isSolved())
        return std::nullopt;
    return m_places.minimap(table().layout().table());
}

bool TableScene::pointsAtMinimap() const {
    const std::optional<Rect> map = minimap();
    return map && map->contains(pointer());
}

std::optional<int> TableScene::pointedTray() const {
    const std::optional<TrayPanels::Panel> panel = m_trays.panelAt(pointer());
    return panel ? panel->tray : m_places.tabAt(pointer());
}

std::optional<PieceId> TableScene::pointedPiece() const {
    if (!pointsAtTable())
        return m_trays.groupAt(pointer());
    return pointsAtReference() || pointsAtMinimap() ? std::nullopt : m_gestures.pieceUnder();
}

std::optional<PieceId> TableScene::lastTouched() const {
    const std::optional<PieceId> last = m_gestures.lastLifted();
    return last && !table().layout().state(*last).placed && table().isShown(*last) ? last : std::nullopt;
}

void TableScene::zoom(double notches) {
    constexpr double scrollEachNotch = 84;
    const double factor = std::pow(1.25, notches);
    if (const std::optional<TrayPanels::Panel> panel = m_trays.panelAt(pointer()))
        return m_trays.scroll(panel->tray, -notches * scrollEachNotch);
    if (pointsAtReference() && table().held().empty()) {
        m_viewState.reference.zoomAt(pointer(), factor);
        return layOutAgain();
    }
    m_camera.zoom(pointsAtTable() ? m_gestures.handPixel() : m_camera.viewport().centre(), factor);
}

void TableScene::fit() {
    if (m_fitted == std::pair(table().version(), m_camera.shown()))
        return m_camera.show(table().cut().frame().grown(table().cut().pieceSide() / 3));
    const Rect work = table().workArea();
    const Rect& whole = table().layout().table();
    if (whole.contains(work) && std::max(work.width() / whole.width(), work.height() / whole.height()) > 0.96)
        m_camera.showWholeTable();
    else
        m_camera.show(work);
    m_fitted = {table().version(), m_camera.shown()};
}

/// A piece hidden by the reference picture or the minimap is brought to the middle, and if the reference
/// picture lies there too, it closes.
void TableScene::jump(int direction) {
    const auto isCovered = [this] { return pointsAtReference() || pointsAtMinimap(); };
    m_gestures.jump(direction);
    if (m_gestures.isPressed() || !isCovered())
        return;
    const Vec2 piece = m_gestures.tablePoint();
    m_camera.centreOn(piece);
    m_gestures.moveTo(m_camera.view().toWindow(piece) / m_gestures.pixelsPerUnit());
    if (isCovered())
        m_viewState.reference.shown = false;
}

void TableScene::toggleTray(int tray) {
    if (tray == 0) {
        while (m_trays.current() != 0)
            m_trays.close(m_trays.current());
        return;
    }
    if (m_trays.isOpen(tray))
        m_trays.close(tray);
    else if (m_spread)
        spread(tray);
    else
        m_trays.open(tray);
    layOutAgain();
}

void TableScene::spread(int tray) {
    m_spread = tray != 0;
    if (m_spread) {
        toggleTray(0);
        m_trays.open(tray);
    }
    layOutAgain();
}

void TableScene::zoomTrays(int by) {
    constexpr std::array sides{TrayPanels::smallestCell, 63.0, TrayPanels::usualCell, 126.0, 168.0,
                               TrayPanels::largestCell};
    const auto now = std::ranges::lower_bound(sides, m_viewState.trayCell) - sides.begin();
    m_viewState.trayCell = sides[std::clamp<std::ptrdiff_t>(now + by, 0, std::ssize(sides) - 1)];
    layOutAgain();
}

void TableScene::widenTraysTo(double x) {
    m_viewState.trayWidth = std::max(m_places.rail.min.x - x, TrayPanels::usualWidth);
    layOutAgain();
}

} // namespace tumblegrid::jigsaw
