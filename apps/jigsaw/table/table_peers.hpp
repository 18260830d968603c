#pragma once

#include "apps/jigsaw/table/table_hud.hpp"
#include "apps/ui/online/invitation_card.hpp"

#include <nlohmann/json_fwd.hpp>

#include <map>
#include <optional>

namespace tumblegrid::jigsaw {

/// The other players on the table's screen: their pointers, the notices about them, and the dialogue that
/// invites them.
class TablePeers {
public:
    /// The session must outlive this.
    TablePeers(Shell& shell, JigsawSession& session, TablePlay& play)
        : m_shell(shell), m_session(session), m_play(play) {}

    void update(double seconds);
    /// Starts hosting, unless the jigsaw is already shared. Returns false, after a warning, if hosting fails.
    bool invite();
    void copyInvitation() const;
    double secondsUntilChange() const;

    /// Where each seat's pointer and held pieces are drawn. They glide towards the positions last received.
    const std::map<Seat, msg::Pointer>& shown() const { return m_shown; }

    void drawPointers(Canvas& canvas) const;
    /// Draws the names of the other players, above the table.
    void drawRoster(const TableHud& hud) const;
    void drawDialogue(const TableHud& hud);
    void drawLeavingQuestion(const TableHud& hud);

    /// Returns the other players' state for the summary, or null if the table is not shared.
    nlohmann::ordered_json json() const;

private:
    void glide(double seconds);
    void remove(Seat guest);
    void disconnect();

    Shell& m_shell;
    JigsawSession& m_session;
    TablePlay& m_play;
    std::optional<InvitationCard> m_invitation;
    std::map<Seat, msg::Pointer> m_shown;
    double m_secondsSinceActivity = 0;
};

} // namespace tumblegrid::jigsaw
