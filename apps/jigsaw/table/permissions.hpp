#pragma once

#include "apps/jigsaw/session.hpp"
#include "apps/ui/widgets/shell.hpp"

namespace tumblegrid::jigsaw {

/// What this player may do at the table: alone, as the host or as a guest. The host enforces a guest's limits
/// itself, so the checks here only tell the player why.
class Permissions {
public:
    /// The shell and the session must outlive this.
    Permissions(Shell& shell, JigsawSession& session) : m_shell(shell), m_session(session) {}

    /// Whether the player may move pieces that they have not picked up, as by sorting or a restart.
    bool mayRearrange() const { return !m_session.isGuest(); }
    /// A shared table's clock keeps running under a dialog, since the others play on.
    bool mayPause() const { return m_session.netSession() == nullptr; }
    /// The most pieces or joined groups that the player may move at once.
    int mostGroups() const;
    /// Whether this player hosts others. Undo then takes back anyone's move, and leaving ends their play.
    bool hasGuests() const;

    // Each check returns whether the player may go ahead, and otherwise shows why not.

    bool checkRearrange() const;
    /// For a move of every piece, which nobody else may be holding.
    bool checkMoveAll() const;
    bool checkSeePicture() const;

    /// Clears a selection that is more than this player may move at once, and says so.
    void limitSelection() const;
    /// Says why an undo has done nothing, though there is a move to take back.
    void explainRefusedUndo() const;

private:
    Shell& m_shell;
    JigsawSession& m_session;
};

} // namespace tumblegrid::jigsaw
