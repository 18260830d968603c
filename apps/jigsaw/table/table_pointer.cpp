#include "apps/jigsaw/table/table_pointer.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace tumblegrid::jigsaw {

void TablePointer::moveTo(Vec2 at) {
    const TablePlaces& places = m_scene.places();
    m_strayed = m_strayed || distance(at, m_pressedAt) > clickSlop;
    // A piece that a click has lifted stays on the table while the pointer moves off to a button.
    if (!carries() || m_hold == Hold::Table || (places.viewport.contains(at) && m_hold == Hold::Nothing))
        m_scene.gestures().moveTo(at);
    else
        m_scene.gestures().moveAway(at);

    if (m_hold == Hold::Thumb && m_scene.trays().isOpen(m_tray)) {
        m_scene.trays().dragThumb(m_tray, at.y);
    } else if (m_hold == Hold::Minimap) {
        const Rect& table = m_scene.table().layout().table();
        const Rect map = places.minimap(table);
        m_scene.camera().centreOn(table.min + (at - map.min) * (table.width() / map.width()));
    } else if (m_hold == Hold::Reference) {
        m_scene.viewState().reference.drag(m_gripped.gripAt(m_pressedAt), m_gripped, at - m_pressedAt);
        m_scene.viewState().reference.settle(places.viewport, m_gripped.shape);
    }
}

void TablePointer::press(bool adding) {
    m_strayed = m_strayed && carries();
    m_pressedAt = m_scene.pointer();
    const bool carried = carries();
    m_hold = pressTarget(adding);
    m_lifted = !carried && carries();
    if (m_lifted)
        m_sinceLift = 0;
    m_scene.gestures().setPanning(m_hold == Hold::Cloth);
    moveTo(m_pressedAt);
}

TablePointer::Hold TablePointer::pressTarget(bool adding) {
    const TablePlaces& places = m_scene.places();
    const Vec2 at = m_scene.pointer();
    if (places.tabAt(at))
        return Hold::Tab;
    if (const std::optional<TrayPanels::Panel> panel = m_scene.trays().panelAt(at)) {
        m_tray = panel->tray;
        if (panel->gutter.contains(at))
            return Hold::Thumb;
        if (const std::optional<PieceId> group = m_scene.trays().groupAt(at); group && !carries())
            m_play.takeOut(*group);
        return Hold::Table;
    }
    if (!places.viewport.contains(at))
        return Hold::Nothing;
    if (m_scene.pointsAtReference()) {
        m_gripped = m_scene.viewState().reference;
        return Hold::Reference;
    }
    if (m_scene.pointsAtMinimap())
        return Hold::Minimap;
    if (m_scene.gestures().isPressed())
        return Hold::Table;
    if (m_scene.viewState().clothPans && m_scene.finger().isFinger() && !adding &&
        !m_scene.gestures().pieceUnder())
        return Hold::Cloth;
    m_play.grab(adding);
    return Hold::Table;
}

void TablePointer::release() {
    const Hold hold = std::exchange(m_hold, Hold::Nothing);
    m_scene.gestures().setPanning(false);
    if (const std::optional<int> tab = m_scene.places().tabAt(m_scene.pointer()); tab && hold == Hold::Tab)
        m_play.chooseTray(*tab, false);
    else if (hold == Hold::Table && (!m_lifted || m_strayed))
        putDown();
}

void TablePointer::toggle(bool adding) {
    if (m_hold != Hold::Nothing || m_scene.gestures().isPressed()) {
        m_lifted = false;
        m_strayed = true;
        m_hold = m_hold == Hold::Nothing ? Hold::Table : m_hold;
        return release();
    }
    press(adding);
    if (m_hold == Hold::Tab)
        release();
    else if (m_hold == Hold::Table && !m_scene.gestures().band())
        m_hold = Hold::Nothing;
}

void TablePointer::putDown() {
    constexpr double doubleClickSeconds = 0.45;
    const Vec2 at = m_scene.pointer();
    const bool doubleClick = !m_strayed && m_sinceLift < doubleClickSeconds && m_scene.trays().current() != 0;
    const std::optional<int> tray = m_scene.pointedTray();
    if (carries() && (tray || doubleClick))
        m_play.chooseTray(tray.value_or(m_scene.trays().current()), false);
    else if (carries() && m_scene.places().hasRail() && m_scene.places().rail.contains(at))
        m_scene.gestures().cancel();
    else
        m_play.letGo();
}

void TablePointer::cancel() {
    m_hold = Hold::Nothing;
    m_scene.gestures().setPanning(false);
}

bool TablePointer::passTime(double seconds) {
    constexpr double restBeforeScrolling = 0.3;
    constexpr double restSlop = 14;
    m_sinceLift += seconds;
    const TablePlaces& places = m_scene.places();
    const Vec2 at = m_scene.pointer();
    const bool inReach = m_hold == Hold::Table ? !places.hasRail() || at.x < places.viewport.max.x
                                               : m_hold == Hold::Nothing && places.viewport.contains(at);
    if (!m_scene.gestures().isPressed() || !m_strayed || !inReach || !m_scene.gestures().isAtEdge()) {
        m_restSeconds = 0;
        return false;
    }
    if (m_restSeconds >= restBeforeScrolling)
        return seconds == 0 || m_scene.gestures().scrollAtEdge(std::min(seconds, 0.05));
    // A piece on its way to a tray crosses the edge without resting there.
    m_restSeconds += seconds;
    if (distance(at, m_restingAt) > restSlop) {
        m_restingAt = at;
        m_restSeconds = 0;
    }
    return true;
}

} // namespace tumblegrid::jigsaw
