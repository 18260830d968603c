#pragma once

#include "apps/jigsaw/table/table_play.hpp"

namespace tumblegrid::jigsaw {

/// Handles the main button of a mouse, a touchpad or a finger, according to what it is pressed on. A piece is
/// moved by a drag, or by one click that lifts it and another that drops it. Points are in the canvas's
/// units.
class TablePointer {
public:
    /// A press during which the pointer moves no further than this is a click and not a drag.
    static constexpr double clickSlop = 5;

    /// Both must outlive this.
    TablePointer(TableScene& scene, TablePlay& play) : m_scene(scene), m_play(play) {}

    void moveTo(Vec2 at);
    /// `adding` adds to the selection.
    void press(bool adding);
    void release();
    /// For a key in place of the button: one call presses, and the next releases.
    void toggle(bool adding);
    void cancel();
    bool isDown() const { return m_hold != Hold::Nothing; }

    /// Scrolls the view once dragged pieces or a selection rectangle have rested at the table's edge. Returns
    /// whether it is scrolling, or about to.
    bool passTime(double seconds);

private:
    enum class Hold { Nothing, Table, Tab, Thumb, Divider, TrayBand, Minimap, Reference, Cloth };

    Hold pressTarget(bool adding);
    Hold pressInTray(const TrayPanels::Panel& panel, bool adding);
    void selectInTray();
    void putDown();
    bool carries() const { return !m_scene.table().held().empty(); }

    TableScene& m_scene;
    TablePlay& m_play;
    Hold m_hold = Hold::Nothing;
    Vec2 m_pressedAt;
    bool m_lifted = false;  ///< Whether the last press lifted pieces.
    bool m_strayed = false; ///< Whether the pointer has moved beyond clickSlop since the last press.
    int m_tray = 0;
    ReferenceWindow m_gripped;
    double m_sinceLift = 0;
    Vec2 m_restingAt;
    double m_restSeconds = 0;
};

} // namespace tumblegrid::jigsaw
