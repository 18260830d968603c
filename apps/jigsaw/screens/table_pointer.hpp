#pragma once

#include "apps/jigsaw/screens/table_play.hpp"

namespace tumblegrid::jigsaw {

/// What the one button of a mouse, a touchpad or a finger does, by what it is pressed on. A piece is moved by
/// a drag, or by one click that lifts it and another that drops it. Points are in the canvas's units.
class TablePointer {
public:
    /// A button that moves no further than this has clicked and not dragged.
    static constexpr double clickSlop = 5;

    /// `play` must outlive this.
    explicit TablePointer(TablePlay& play) : m_play(play) {}

    void moveTo(Vec2 at);
    /// `adding` adds to the selection.
    void press(bool adding);
    void release();
    /// For a key: it takes hold of what is there, and the next lets go.
    void toggle(bool adding);
    void cancel();

    /// Gives whether the view is scrolling, or about to: pieces or a band have rested at the table's edge.
    bool passTime(double seconds);

private:
    enum class Hold { Nothing, Table, Tab, Thumb, Minimap, Reference, Cloth };

    Hold takeHold(bool adding);
    void putDown();
    bool carries() const { return !m_play.table().held().empty(); }

    TablePlay& m_play;
    Hold m_hold = Hold::Nothing;
    Vec2 m_pressedAt;
    bool m_lifted = false;  ///< By the last press.
    bool m_strayed = false; ///< Since the last press.
    int m_tray = 0;
    ReferenceWindow m_gripped;
    double m_sinceLift = 0;
    Vec2 m_restingAt;
    double m_restSeconds = 0;
};

} // namespace tumblegrid::jigsaw
