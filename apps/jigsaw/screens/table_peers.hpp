#pragma once

#include "apps/jigsaw/screens/table_hud.hpp"
#include "apps/ui/online/invitation_card.hpp"

#include <nlohmann/json_fwd.hpp>

#include <map>
#include <optional>

namespace tumblegrid::jigsaw {

/// The others at a table, on its screen: their pointers, their news, and the dialogue that invites them.
class TablePeers {
public:
    /// The session must outlive this.
    TablePeers(Shell& shell, JigsawSession& session, TablePlay& play)
        : m_shell(shell), m_session(session), m_play(play) {}

    void update(double seconds);
    /// Hosts, if there is no company yet. False, after a warning, if that cannot be done.
    bool invite();
    void copyInvitation() const;
    double secondsUntilChange() const;

    /// Where a seat's pointer and hand are drawn: they glide after what has been heard.
    const std::map<Seat, msg::Points>& shown() const { return m_shown; }

    void drawPointers(Canvas& canvas) const;
    /// Who is here, above the table.
    void drawRoster(const TableHud& hud) const;
    void drawDialogue(const TableHud& hud);
    void drawLeavingQuestion(const TableHud& hud);

    /// Null for a table that is not shared.
    nlohmann::ordered_json json() const;

private:
    void glide(double seconds);
    void remove(Seat guest);
    void part();

    Shell& m_shell;
    JigsawSession& m_session;
    TablePlay& m_play;
    std::optional<InvitationCard> m_card;
    std::map<Seat, msg::Points> m_shown;
    double m_sinceStir = 0;
};

} // namespace tumblegrid::jigsaw
