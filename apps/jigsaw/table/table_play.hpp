#pragma once

#include "apps/jigsaw/table/commands.hpp"
#include "apps/jigsaw/table/view_state.hpp"
#include "apps/jigsaw/table_clock.hpp"
#include "apps/jigsaw/view/gestures.hpp"
#include "apps/jigsaw/view/table_places.hpp"
#include "apps/jigsaw/view/tray_panels.hpp"
#include "apps/ui/widgets/shell.hpp"

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace tumblegrid::jigsaw {

/// The pieces that are marked on the table for a while: a hint, and the latest snap.
struct TableAids {
    std::optional<PieceId> hint;
    std::optional<PieceId> snapped; ///< The piece that has just joined something.
    double snapAge = 0;             ///< From 0 to 1.
};

/// The dialogue that is open over the table. The clock stops meanwhile, unless the table is shared.
enum class TableDialogue { None, Menu, Restart, Checkpoints, TrayName, NetSession, Leaving };

/// Carries out the player's commands on a jigsaw, whichever device they come from.
class TablePlay {
public:
    /// The session must outlive this.
    TablePlay(Shell& shell, JigsawSession& jigsaw);

    /// `area` is the canvas's area, in the canvas's units.
    void layOut(const Rect& area, double pixelsPerUnit);
    void update(double seconds);
    /// Stores the clock, the camera's view and the ViewState, if `always` or if the ViewState has changed.
    void store(bool always);

    void run(TableCommand command);
    void grab(bool adding);
    void takeOut(PieceId group);
    void letGo();
    void turn(int quarters);
    void react(std::optional<DropResult> result);
    /// Resets the trays, the camera and the clock after a restart, by this player or by the host.
    void showNewDeal();
    void restore(const TableCheckpoint& checkpoint);
    /// Leaves the table, for wherever the player was going when they were asked to confirm.
    void leaveAnyway();
    bool isGuest() const { return m_session.isGuest(); }
    bool hasGuests() const;
    /// Zooms the table or the reference picture, or scrolls a tray: whichever the pointer is on.
    void zoom(double notches);

    /// Sends the held pieces or the selection to a tray or, with `orPointed`, the piece under the pointer.
    /// With none of those, it opens or closes the tray. Tray 0 is the table.
    void chooseTray(int tray, bool orPointed);
    void toggleTray(int tray);
    void sortTray(int tray, TableCommand by);
    void emptyTray(int tray);
    void askTrayName(int tray);

    /// Returns the loose piece under the pointer, on the table or in a tray.
    std::optional<PieceId> pointedPiece() const;
    /// Returns the tray whose tab or panel is at `point`.
    std::optional<int> trayAt(Vec2 point) const;
    bool showsMinimap() const;
    bool showsReference() const {
        return viewState.reference.shown && !m_session.hidesPicture() && !m_table.isSolved();
    }
    Ghost ghost() const {
        return m_session.hidesPicture() ? Ghost::None : viewState.ghost.value_or(m_session.setup().ghost);
    }

    const TableAids& aids() const { return m_aids; }
    TableDialogue dialogue() const { return m_dialogue; }
    void setDialogue(TableDialogue dialogue);
    int trayToName() const { return m_trayToName; }
    const TablePlaces& places() const { return m_places; }
    double pixelsPerUnit() const { return m_pixelsPerUnit; }
    const JigsawSession& session() const { return m_session; }
    const Table& table() const { return m_table; }

    TableClock clock;
    Camera camera;
    Gestures gestures;
    TrayPanels trays;
    ViewState viewState;
    int chosenCheckpoint = 0; ///< The choice in the checkpoints' dialogue, counted back from the latest.
    /// The pointer's true position, in the canvas's units. `gestures.pointer()` differs: it stays on the
    /// table while a player who has clicked to lift a piece moves off to a button.
    Vec2 pointer;

private:
    void layOutAgain();
    bool mayRearrange();
    bool mayMoveAll();
    void limitSelection();
    void tidy(TableCommand how);
    void undo();
    void jump(int direction);
    bool isCovered(Vec2 point) const;
    std::optional<PieceId> lastTouched() const;
    void turnLast();
    void showHint(std::optional<PieceId> wanted);
    const std::vector<Traits>& traitsFor(TableCommand by);
    void fit();
    void restart();
    void leave(TableCommand way);
    void changeGhost();
    void goBack();

    Shell& m_shell;
    JigsawSession& m_session;
    Table& m_table;
    Random m_random;
    TableAids m_aids;
    TablePlaces m_places;
    double m_pixelsPerUnit = 1;
    TableDialogue m_dialogue = TableDialogue::None;
    TableCommand m_leaveCommand = TableCommand::Leave;
    int m_trayToName = 1;
    std::vector<Traits> m_colourTraits;
    std::vector<Traits> m_shapeTraits;
    std::pair<int, Rect> m_fitted; ///< The table's version and the view, when the pieces were last fitted.
    std::int64_t m_lastStep = 0;   ///< The move history's last position, to tell when a move has been made.
    int m_lastVersion = -1;
    Rect m_workArea; ///< Table::workArea(), as of m_lastVersion.
};

} // namespace tumblegrid::jigsaw
