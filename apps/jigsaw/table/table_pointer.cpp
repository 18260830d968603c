#include "apps/jigsaw/table/table_pointer.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace tumblegrid::jigsaw {

void TablePointer::moveTo(Vec2 at) {
    const TablePlaces& places = m_play.places();
    m_play.pointer = at;
    m_strayed = m_strayed || distance(at, m_pressedAt) > clickSlop;
    // A piece that a click has lifted stays on the table while the pointer moves off to a button.
    if (!carries() || m_hold == Hold::Table || (places.viewport.contains(at) && m_hold == Hold::Nothing))
        m_play.gestures.moveTo(at * m_play.pixelsPerUnit());

    if (m_hold == Hold::Thumb && m_play.trays.isOpen(m_tray)) {
        m_play.trays.dragThumb(m_tray, at.y);
    } else if (m_hold == Hold::Minimap) {
        const Rect& table = m_play.table().layout().table();
        const Rect map = places.minimap(table);
        m_play.camera.centreOn(table.min + (at - map.min) * (table.width() / map.width()));
    } else if (m_hold == Hold::Reference) {
        m_play.viewState.reference.drag(m_gripped.gripAt(m_pressedAt), m_gripped, at - m_pressedAt);
        m_play.viewState.reference.settle(places.viewport, m_gripped.shape);
    }
}

void TablePointer::press(bool adding) {
    m_strayed = m_strayed && carries();
    m_pressedAt = m_play.pointer;
    const bool carried = carries();
    m_hold = pressTarget(adding);
    m_lifted = !carried && carries();
    if (m_lifted)
        m_sinceLift = 0;
    m_play.gestures.setPanning(m_hold == Hold::Cloth);
    moveTo(m_pressedAt);
}

TablePointer::Hold TablePointer::pressTarget(bool adding) {
    const TablePlaces& places = m_play.places();
    const Vec2 at = m_play.pointer;
    if (places.tabAt(at))
        return Hold::Tab;
    if (const std::optional<TrayPanels::Panel> panel = m_play.trays.panelAt(at)) {
        m_tray = panel->tray;
        if (panel->gutter.contains(at))
            return Hold::Thumb;
        if (const std::optional<PieceId> group = m_play.trays.groupAt(at); group && !carries())
            m_play.takeOut(*group);
        return Hold::Table;
    }
    if (!places.viewport.contains(at))
        return Hold::Nothing;
    if (m_play.showsReference() && m_play.viewState.reference.place.contains(at)) {
        m_gripped = m_play.viewState.reference;
        return Hold::Reference;
    }
    if (m_play.showsMinimap() && places.minimap(m_play.table().layout().table()).contains(at))
        return Hold::Minimap;
    if (m_play.gestures.isPressed())
        return Hold::Table;
    if (m_play.viewState.clothPans && !adding && !m_play.gestures.pieceUnder())
        return Hold::Cloth;
    m_play.grab(adding);
    return Hold::Table;
}

void TablePointer::release() {
    const Hold hold = std::exchange(m_hold, Hold::Nothing);
    m_play.gestures.setPanning(false);
    if (const std::optional<int> tab = m_play.places().tabAt(m_play.pointer); tab && hold == Hold::Tab)
        m_play.chooseTray(*tab, false);
    else if (hold == Hold::Table && (!m_lifted || m_strayed))
        putDown();
}

void TablePointer::toggle(bool adding) {
    if (m_hold != Hold::Nothing || m_play.gestures.isPressed()) {
        m_lifted = false;
        m_strayed = true;
        m_hold = m_hold == Hold::Nothing ? Hold::Table : m_hold;
        return release();
    }
    press(adding);
    if (m_hold == Hold::Tab)
        release();
    else if (m_hold == Hold::Table && !m_play.gestures.band())
        m_hold = Hold::Nothing;
}

void TablePointer::putDown() {
    constexpr double doubleClickSeconds = 0.45;
    const Vec2 at = m_play.pointer;
    const bool doubleClick = !m_strayed && m_sinceLift < doubleClickSeconds && m_play.trays.current() != 0;
    const std::optional<int> tray = m_play.trayAt(at);
    if (carries() && (tray || doubleClick))
        m_play.chooseTray(tray.value_or(m_play.trays.current()), false);
    else if (carries() && m_play.places().hasRail() && m_play.places().rail.contains(at))
        m_play.gestures.cancel();
    else
        m_play.letGo();
}

void TablePointer::cancel() {
    m_hold = Hold::Nothing;
    m_play.gestures.setPanning(false);
}

bool TablePointer::passTime(double seconds) {
    constexpr double restBeforeScrolling = 0.3;
    constexpr double restSlop = 14;
    m_sinceLift += seconds;
    const TablePlaces& places = m_play.places();
    const Vec2 at = m_play.pointer;
    const bool inReach = m_hold == Hold::Table ? !places.hasRail() || at.x < places.viewport.max.x
                                               : m_hold == Hold::Nothing && places.viewport.contains(at);
    if (!m_play.gestures.isPressed() || !m_strayed || !inReach || !m_play.gestures.isAtEdge()) {
        m_restSeconds = 0;
        return false;
    }
    if (m_restSeconds >= restBeforeScrolling)
        return seconds == 0 || m_play.gestures.scrollAtEdge(std::min(seconds, 0.05));
    // A piece on its way to a tray crosses the edge without resting there.
    m_restSeconds += seconds;
    if (distance(at, m_restingAt) > restSlop) {
        m_restingAt = at;
        m_restSeconds = 0;
    }
    return true;
}

} // namespace tumblegrid::jigsaw
