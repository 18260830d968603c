#pragma once

#include "apps/jigsaw/table/permissions.hpp"
#include "apps/jigsaw/table/table_marks.hpp"
#include "apps/jigsaw/table/table_scene.hpp"
#include "apps/jigsaw/table_clock.hpp"
#include "apps/ui/widgets/shell.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace tumblegrid::jigsaw {

enum class SortBy { Nothing, Colour, Shape };

/// Makes the player's moves on a jigsaw, whichever device they come from, with their sounds. It runs the
/// clock.
class TablePlay {
public:
    /// All four must outlive this.
    TablePlay(Shell& shell, TableScene& scene, TableMarks& marks, const Permissions& permissions);

    void update(double seconds);
    const TableClock& clock() const { return m_clock; }
    TableClock& clock() { return m_clock; }

    void grab(bool adding);
    void takeOut(PieceId group);
    void letGo();
    /// Turns the held pieces, or the piece under the pointer.
    void turn(int steps);
    /// Turns the held pieces, the selection or the piece last lifted. It is for an on-screen button, since
    /// the pointer is then on no piece.
    void turnLast();
    /// Answers a drop with its sound and its flash, and shows the whole picture once it is solved.
    void react(std::optional<DropResult> result);
    /// Selects all that is on the table, or in the tray under the pointer.
    void selectAll();
    /// Finds the pieces that are nearest in colour to one: the one under the pointer if `pointed`, or else
    /// the one that is held, selected or was last pressed. In a tray they are selected, and otherwise they
    /// come to the hand.
    void moreLikeThis(bool pointed);
    /// Cancels the drag, or else clears the selection. Returns false if there is neither.
    bool cancel();
    void undo();
    void redo() { m_table.redo(); }

    /// Sends the held pieces or the selection to a tray or, with `orPointed`, the piece under the pointer.
    /// With none of those, it opens or closes the tray. Tray 0 is the table.
    void chooseTray(int tray, bool orPointed);
    void sendToOpenTray();
    void sortTray(int tray, SortBy order);
    void emptyTray(int tray);

    /// Lays out the selection, or all the loose pieces. On a tray's panel, an `order` sorts that tray
    /// instead.
    void tidy(SortBy order);
    void tidyTable(SortBy order);
    void shake() const;
    void reshuffle();
    void restart();
    void restore(const TableCheckpoint& checkpoint);
    /// Resets the trays, the camera and the clock after a restart, by this player or by the host.
    void showNewDeal();

    void toggleEdges();
    void toggleReference();
    /// Each call shows more of the picture in the frame, and the last none.
    void changeGhost();

private:
    void followTable();
    std::span<const Traits> traitsFor(SortBy order);

    Shell& m_shell;
    TableScene& m_scene;
    TableMarks& m_marks;
    const Permissions& m_permissions;
    JigsawSession& m_session = m_scene.session();
    Table& m_table = m_session.table();
    Gestures& m_gestures = m_scene.gestures();
    TableClock m_clock{m_session};
    Random m_random;
    std::vector<Traits> m_colourTraits;
    std::vector<Traits> m_shapeTraits;
    std::int64_t m_lastStep; ///< The move history's last position, to tell when a move has been made.
    int m_lastVersion = -1;
    bool m_hadBorder = m_table.hasWholeBorder();
    PieceId m_likened = -1; ///< The piece in a tray that moreLikeThis() last went by.
};

} // namespace tumblegrid::jigsaw
