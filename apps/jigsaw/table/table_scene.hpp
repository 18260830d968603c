#pragma once

#include "apps/jigsaw/session.hpp"
#include "apps/jigsaw/table/view_state.hpp"
#include "apps/jigsaw/view/finger_sense.hpp"
#include "apps/jigsaw/view/gestures.hpp"
#include "apps/jigsaw/view/table_places.hpp"
#include "apps/jigsaw/view/tray_panels.hpp"

#include <optional>
#include <utility>

namespace tumblegrid::jigsaw {

/// What the table's screen shows, and where: the view of the table, the open trays, the floating windows and
/// the pointer. It makes no moves. Points are in the canvas's units.
class TableScene {
public:
    /// The session must outlive this.
    explicit TableScene(JigsawSession& session);
    TableScene(const TableScene&) = delete;
    TableScene& operator=(const TableScene&) = delete;

    void layOut(const Rect& area, double pixelsPerUnit);
    /// Lays the screen out again now, since the next event may arrive before the next frame.
    void layOutAgain();
    /// Moves the view towards its goal, or puts it there at once.
    void update(double seconds, bool atOnce);
    /// Stores the clock, the camera's view and the ViewState, if `always` or if the ViewState has changed.
    void store(bool always);

    JigsawSession& session() const { return m_session; }
    const Table& table() const { return m_session.table(); }
    const TablePlaces& places() const { return m_places; }
    const Camera& camera() const { return m_camera; }
    Camera& camera() { return m_camera; }
    const Gestures& gestures() const { return m_gestures; }
    Gestures& gestures() { return m_gestures; }
    const TrayPanels& trays() const { return m_trays; }
    TrayPanels& trays() { return m_trays; }
    const ViewState& viewState() const { return m_viewState; }
    ViewState& viewState() { return m_viewState; }

    /// Whether this is a child's jigsaw, which gets only the few tools that it needs.
    bool isSmall() const { return table().cut().count() <= fewPieces; }
    /// Returns the last tray that is open, named or holds pieces. The tab after its own adds a tray.
    int traysInUse() const;
    /// Whether the pointer behaves like a finger, which has no wheel and no second button.
    FingerSense& finger() { return m_finger; }

    Ghost ghost() const;
    bool showsReference() const;
    /// The minimap's place, if it is shown.
    std::optional<Rect> minimap() const;

    Vec2 pointer() const { return m_gestures.pointer(); }
    bool pointsAtTable() const { return m_places.viewport.contains(pointer()) && !m_spread; }
    bool pointsAtReference() const {
        return showsReference() && m_viewState.reference.place.contains(pointer());
    }
    bool pointsAtMinimap() const;
    /// The tray whose tab or panel is under the pointer.
    std::optional<int> pointedTray() const;
    /// The loose piece under the pointer, on the table or in a tray.
    std::optional<PieceId> pointedPiece() const;
    /// The piece that was lifted last, if it is still loose on the table.
    std::optional<PieceId> lastTouched() const;

    /// Moves the table across the window.
    void pan(Vec2 by) { m_camera.pan(by * m_gestures.pixelsPerUnit()); }
    /// Zooms the table or the reference picture, or scrolls a tray: whichever the pointer is on.
    void zoom(double notches);
    /// Fits the frame and the pieces in the window. If they have just been fitted, it fits the frame alone.
    void fit();
    /// Moves the pointer to the next (1) or the previous (-1) loose piece.
    void jump(int direction);
    /// Opens or closes a tray. Tray 0 is the table, and closes them all.
    void toggleTray(int tray);
    /// Whether the one open tray lies over the whole table.
    bool isSpread() const { return m_spread; }
    /// Spreads an open tray, and closes the others. With tray 0, it draws the spread one back.
    void spread(int tray);
    /// Makes the pieces in trays larger (1) or smaller (-1).
    void zoomTrays(int by);
    /// Moves the open trays' left edge.
    void widenTraysTo(double x);

    bool selectsInTrays = false; ///< Whether a press in a tray selects, and lifts only what is selected.

private:
    JigsawSession& m_session;
    Camera m_camera;
    Gestures m_gestures;
    TrayPanels m_trays;
    ViewState m_viewState;
    TablePlaces m_places;
    FingerSense m_finger;
    bool m_spread = false;
    std::pair<int, Rect> m_fitted; ///< The table's version and the view, when the pieces were last fitted.
    int m_lastVersion = -1;
    Rect m_workArea; ///< Table::workArea(), as of m_lastVersion.
};

} // namespace tumblegrid::jigsaw
