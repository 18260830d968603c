#pragma once

#include "apps/jigsaw/view/camera.hpp"
#include "libpuzzle/jigsaw/difficulty.hpp"
#include "libpuzzle/jigsaw/table.hpp"

#include <optional>

namespace tumblegrid::jigsaw {

/// Holds the pointer, and turns what it does into moves on the table. The mouse and the keyboard's cursor
/// drive the same pointer, so each can do all that the other can. Points are in the canvas's units.
class Gestures {
public:
    /// The table and the camera must outlive this.
    Gestures(Table& table, Camera& camera, SnapReach snap) : m_table(table), m_camera(camera), m_snap(snap) {}

    double pixelsPerUnit() const { return m_pixelsPerUnit; }
    void setPixelsPerUnit(double pixelsPerUnit) { m_pixelsPerUnit = pixelsPerUnit; }

    Vec2 pointer() const { return m_pointer; }
    void moveTo(Vec2 point);
    /// Moves the pointer, and leaves the held pieces where they are until the next moveTo().
    void moveAway(Vec2 point);

    /// Where pieces are lifted and carried: at the pointer, or where moveAway() has left them.
    Vec2 hand() const { return m_leftAt.value_or(m_pointer); }
    Vec2 handPixel() const { return hand() * m_pixelsPerUnit; }
    /// The point of the table that is under hand().
    Vec2 tablePoint() const { return m_camera.view().toTable(handPixel()); }

    /// Lifts the piece under the pointer, or else starts a selection rectangle. `adding` adds to the
    /// selection instead.
    void press(bool adding, bool centred);
    /// Lifts a group out of its tray, by its middle.
    void takeOut(PieceId group);
    /// Drops the held pieces, or ends a selection rectangle. Returns the result of the drop, if pieces were
    /// held.
    std::optional<DropResult> release();
    void cancel();
    bool isPressed() const { return m_bandFrom || !m_table.held().empty(); }
    std::optional<PieceId> lastLifted() const { return m_lastLifted; }
    /// The piece that was last pressed on, even if it is placed.
    std::optional<PieceId> lastPressed() const { return m_lastPressed; }
    std::optional<PieceId> pieceUnder() const { return m_table.pieceAt(tablePoint()); }
    /// Returns the selection rectangle that is being dragged, in table units.
    std::optional<Rect> band() const;

    /// Turns the held pieces or, if there are none, the piece under the pointer.
    std::optional<DropResult> turn(int steps);

    /// While this is on, the table moves with the pointer.
    void setPanning(bool on) { m_panning = on; }

    /// Puts the pointer on the next (1) or the previous (-1) loose piece on show, in reading order.
    void jump(int direction);

    /// Scrolls if the pointer is at the viewport's edge, and keeps the held pieces under the pointer as the
    /// view moves. Returns whether it scrolled.
    bool scrollAtEdge(double seconds);
    bool isAtEdge() const { return edgePush() != Vec2{}; }
    void followView() { m_table.carry(tablePoint()); }

private:
    /// Returns how deep the pointer is in the viewport's scrolling margin, from -1 to 1 on each axis.
    Vec2 edgePush() const;

    Table& m_table;
    Camera& m_camera;
    SnapReach m_snap;
    double m_pixelsPerUnit = 1;
    Vec2 m_pointer;
    std::optional<Vec2> m_leftAt;
    std::optional<Vec2> m_bandFrom;
    std::optional<PieceId> m_lastLifted;
    std::optional<PieceId> m_lastPressed;
    bool m_panning = false;
};

} // namespace tumblegrid::jigsaw
