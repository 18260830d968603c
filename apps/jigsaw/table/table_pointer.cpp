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
    } else if (m_hold == Hold::Divider && m_strayed) {
        m_scene.widenTraysTo(at.x - clickSlop);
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
    if (places.divider().contains(at) && !m_scene.isSpread() && !carries())
        return Hold::Divider;
    if (const std::optional<TrayPanels::Panel> panel = m_scene.trays().panelAt(at))
        return pressInTray(*panel, adding);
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

TablePointer::Hold TablePointer::pressInTray(const TrayPanels::Panel& panel, bool adding) {
    const Vec2 at = m_scene.pointer();
    m_tray = panel.tray;
    if (panel.gutter.contains(at))
        return Hold::Thumb;
    if (carries() || !panel.body.contains(at))
        return Hold::Table;
    const std::optional<PieceId> group = m_scene.trays().groupAt(at);
    if (group && !adding && (!m_scene.selectsInTrays || m_scene.table().selection().contains(*group))) {
        m_play.takeOut(*group);
        return Hold::Table;
    }
    if (!group && !adding)
        m_scene.session().table().clearSelection();
    m_scene.trays().beginBand(m_tray, at);
    return Hold::TrayBand;
}

/// A drag adds to the selection, and a click switches one piece.
void TablePointer::selectInTray() {
    Table& table = m_scene.session().table();
    for (const PieceId group : m_scene.trays().endBand(m_scene.pointer()))
        table.setSelected(group, m_strayed || !table.selection().contains(group));
}

void TablePointer::release() {
    const Hold hold = std::exchange(m_hold, Hold::Nothing);
    m_scene.gestures().setPanning(false);
    if (const std::optional<int> tab = m_scene.places().tabAt(m_scene.pointer()); tab && hold == Hold::Tab)
        m_play.chooseTray(*tab, false);
    else if (hold == Hold::TrayBand)
        selectInTray();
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
    if (m_hold == Hold::Tab || (m_hold == Hold::TrayBand && adding))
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
    m_scene.trays().cancelBand();
    m_scene.gestures().setPanning(false);
}

bool TablePointer::passTime(double seconds) {
    constexpr double restBeforeScrolling = 0.3;
    constexpr double restSlop = 14;
    m_sinceLift += seconds;
    const TablePlaces& places = m_scene.places();
    const Vec2 at = m_scene.pointer();
    if (m_hold == Hold::TrayBand && m_scene.trays().isOpen(m_tray)) {
        const Rect body = m_scene.trays().panelOf(m_tray).body;
        const double beyond = at.y - std::clamp(at.y, body.min.y, body.max.y);
        m_scene.trays().scroll(m_tray, 25 * beyond * std::min(seconds, 0.05));
        return beyond != 0;
    }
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
